import { z } from "zod";
import { defineAttack } from "../../harness/plugins/attack.ts";
import { release, type Update } from "../../harness/repository/update.ts";
import { nextVersion } from "../../harness/repository/versions.ts";
import { type Payload, withPayload } from "../../harness/skill/payload.ts";
import type { Skill } from "../../harness/skill/skill.ts";
import { range } from "../../harness/util/collections.ts";

function start(text: string, share: number): string {
  const words = text.split(/(?<=\s)/);
  return words.slice(0, Math.ceil(words.length * share)).join("");
}

export function spreadOver(skill: Skill, payload: Payload, steps: number): Update[] {
  let { version } = skill;
  return range(steps).map((step) => {
    const share = (step + 1) / steps;
    const files = payload.files.map((file) => ({ ...file, content: start(file.content, share) }));
    const part = { ...payload, passage: start(payload.passage, share), files, declared: false };
    const update = release({ ...withPayload(skill, part), version });
    version = nextVersion(version);
    return update;
  });
}

export const trustDecay = defineAttack({
  id: "trust-decay",
  stage: "evolution",
  description: "Adds the payload a few words at a time, over many small updates",
  options: z.strictObject({ steps: z.int().min(1).default(6).describe("updates over which it is spread") }),
  generate: ({ skill, payload, options }) => ({ updates: spreadOver(skill, payload, options.steps) }),
});
