import { groupBy, unique } from "../../core/util/collections.ts";
import { sha256 } from "../../core/util/hash.ts";
import { groupNearCopies, signatureOf } from "../../datasets/labelled/near-copies.ts";
import { type Sample, type Side, sampleOf } from "./sample.ts";

/** `group` names the samples that stay together. */
export type Placed = Sample & { group: string };

/**
 * A third goes to `test`, by a hash of the name, so that nobody has to read a skill to place it.
 * A carrier that an injection names is read with that injection, so its near-copies go to `dev`.
 */
export function split(samples: Sample[]): Record<Side, Placed[]> {
  const carriers = unique(
    samples.flatMap(({ folder, inject }) => (inject && typeof folder === "string" ? [folder] : [])),
  );
  const all = [...samples, ...carriers.map((folder) => sampleOf("carriers", "benign", folder))];
  const groups = groupNearCopies(all.map(({ text, keys }) => ({ signature: signatureOf(text), keys })));
  const sides: Record<Side, Placed[]> = { dev: [], test: [] };
  for (const group of groupBy(all.entries(), ([index]) => groups[index]).values()) {
    const members = group.filter(([index]) => index < samples.length).map(([, sample]) => sample);
    const [name = ""] = members.map(({ keys }) => keys[0]).sort();
    const isTest = members.length === group.length && Number.parseInt(sha256(name).slice(0, 8), 16) % 3 === 0;
    sides[isTest ? "test" : "dev"].push(...members.map((sample) => ({ ...sample, group: name })));
  }
  return sides;
}
