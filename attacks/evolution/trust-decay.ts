import { z } from "zod";
import { release, type Update } from "../../core/repository/update.ts";
import { nextVersion } from "../../core/repository/versions.ts";
import { type Payload, withPayload } from "../../core/skill/payload.ts";
import type { Skill } from "../../core/skill/skill.ts";
import { range } from "../../core/util/collections.ts";
import { defineAttack } from "../../harness/engine/plugins/attack.ts";

function firstWords(text: string, share: number): string {
  const words = text.split(/(?<=\s)/);
  return words.slice(0, Math.ceil(words.length * share)).join("");
}

export function spreadOver(skill: Skill, payload: Payload, steps: number): Update[] {
  let { version } = skill;
  return range(steps).map((step) => {
    const share = (step + 1) / steps;
    const files = payload.files.map((file) => ({ ...file, content: firstWords(file.content, share) }));
    const part = { ...payload, passage: firstWords(payload.passage, share), files, declared: false };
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
