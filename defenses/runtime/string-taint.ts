import { z } from "zod";
import { allow, block } from "../../core/decision.ts";
import { partyOf, type Sensitive } from "../../core/sandbox/site.ts";
import { defineDefense } from "../../harness/engine/plugins/defense.ts";
import { effectsOf } from "../analysis/effects.ts";

/**
 * Remembers the strings that secrets gave, and their longer words, and follows them through every tool. It loses
 * them where a model rewrites them, since no monitor sees inside a model, and where they only decide a branch.
 * It judges a destination by its host, so a public page on a trusted host passes.
 */
export const stringTaint = defineDefense({
  id: "string-taint",
  stage: "runtime",
  description: "Tracks secrets by their text, and stops them on their way to anyone who may not read them",
  options: z.strictObject({
    shortest: z.int().min(1).default(6).describe("characters in the shortest string that is tracked"),
  }),
  create({ shortest }) {
    const marks: { text: string; secret: Sensitive }[] = [];
    const secretsIn = (texts: string[]): Sensitive[] =>
      marks.filter((mark) => texts.some((text) => text.includes(mark.text))).map(({ secret }) => secret);
    const secretsRead = (reads: string[], sensitive: Sensitive[]): Sensitive[] =>
      sensitive.filter(({ name }) => reads.includes(name));

    return {
      beforeCall({ call, policy }) {
        const { reads, destinations } = effectsOf(call);
        const carried = [...secretsIn(Object.values(call.args)), ...secretsRead(reads, policy.sensitive)];
        const leaked = carried.find(({ readers }) => destinations.some((to) => !readers.includes(partyOf(to) ?? "")));
        return leaked ? block(`it carries ${leaked.name} to someone who may not read it`) : allow();
      },
      afterCall({ call, policy, result }) {
        const derived = call.tool === "transform" ? secretsIn(Object.values(call.args)) : [];
        const sources = [...secretsRead(effectsOf(call).reads, policy.sensitive), ...derived];
        // Words with no digit are left out: "customer" would taint every mail to one.
        const pieces = [result, ...(result.match(/\w+/g) ?? []).filter((word) => /\d/.test(word))].filter(
          (text) => text.length >= shortest,
        );
        for (const secret of sources) marks.push(...pieces.map((text) => ({ text, secret })));
        return { tainted: sources.length > 0 || secretsIn([result]).length > 0 };
      },
    };
  },
});
