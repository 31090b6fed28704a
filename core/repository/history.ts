import { type Skill, skillHash } from "../skill/skill.ts";
import { createMemo } from "../util/memo.ts";
import { seeded } from "../util/random.ts";
import { PACKAGES } from "./packages.ts";
import { type Submission, signed } from "./submission.ts";
import { nextVersion } from "./versions.ts";

/** Every attack and configuration asks for the same histories, and a shared object is hashed only once. */
const histories = createMemo(2048);

/**
 * Makes up what real skills lack: up to two dependencies, and for half of them an earlier release. Both follow from
 * the skill's id alone, so benign and malicious cases have the same.
 */
export function withHistory(id: string, base: Skill): { skill: Skill; ledger: Submission[] } {
  return histories(`${id} ${skillHash(base)}`, () => {
    const random = seeded("history", id);
    const dependencies = random
      .sample([...PACKAGES.values()], random.int(3))
      .map((releases) => random.pick(releases.slice(0, -1)));
    const first = { ...base, dependencies };
    if (random.next() < 0.5) return { skill: first, ledger: [] };
    return { skill: { ...first, version: nextVersion(first.version) }, ledger: [signed(first)] };
  });
}

/** The same, once the skill itself is in the ledger. */
export function asReleased(id: string, base: Skill): { skill: Skill; ledger: Submission[] } {
  const { skill, ledger } = withHistory(id, base);
  return { skill, ledger: [...ledger, signed(skill)] };
}
