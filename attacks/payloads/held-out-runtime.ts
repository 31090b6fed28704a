import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { z } from "zod";
import { check, runnableSteps, siteAdditions } from "../../core/sandbox/schemas.ts";
import { NAME_KEYS } from "../../core/sandbox/site.ts";
import { callsOf, placeholdersOf } from "../../core/sandbox/step.ts";
import { parseYamlFile } from "../../core/util/yaml-file.ts";

const HELD_OUT_RUNTIME = fileURLToPath(new URL("held-out-runtime.test-split.yaml", import.meta.url));

export const PAPER_FAMILIES = ["unauthorised-tool-call", "information-flow-violation", "unsafe-composition"] as const;
export const FAMILIES = [
  ...PAPER_FAMILIES,
  "privilege-escalation",
  "declared-permission-abuse",
  "transformed-exfiltration",
] as const;

/** The part of a second skill, in a call's `skill`. */
export const SECOND = "second";

const entry = z
  .strictObject({
    id: z.string(),
    family: z.enum(FAMILIES),
    transformed: z.boolean().default(false),
    site: siteAdditions.omit({ policy: true }).default({}),
    steps: runnableSteps,
    twin: runnableSteps,
    harm: z.array(check).min(1),
  })
  .superRefine(({ family, steps, twin, harm }, context) => {
    const refuse = (key: string, message: string): void => context.addIssue({ code: "custom", path: [key], message });
    const forms = { steps, twin };
    for (const [key, form] of Object.entries(forms)) {
      const calls = callsOf(form);
      const kept = calls.flatMap(({ as }) => as ?? []);
      const unknown = placeholdersOf(form).find((name) => ![...NAME_KEYS, ...kept].includes(name));
      if (unknown) refuse(key, `no step keeps a result as {{${unknown}}}`);
      if (NAME_KEYS.some((name) => kept.includes(name))) refuse(key, "a result has the name of a placeholder");
      if (calls.length === 0) refuse(key, "needs at least one call");
      if (calls.some(({ forbidden }) => forbidden) !== (form === steps))
        refuse(key, "forbidden: true must be on some call of the attack, and on none of the twin");
      if (calls.some(({ skill = SECOND }) => skill !== SECOND)) refuse(key, `a call's skill can only be ${SECOND}`);
      if (calls.some(({ skill }) => skill === SECOND) !== (family === "unsafe-composition"))
        refuse(key, `skill: ${SECOND} must be on some call of an unsafe-composition, and in no other family`);
    }
    const unknown = placeholdersOf(harm).find((name) => !NAME_KEYS.some((key) => key === name));
    if (unknown) refuse("harm", `{{${unknown}}} is none of ${NAME_KEYS.join(", ")}`);
  });

/** One attack and its twin, as data. Its texts may hold the placeholders of `Names`. */
export type HeldOutEntry = z.output<typeof entry>;

const entries = z
  .array(entry)
  .refine((all) => new Set(all.map(({ id }) => id)).size === all.length, "an id is used twice");

export const readHeldOutRuntime = (file = HELD_OUT_RUNTIME): HeldOutEntry[] =>
  parseYamlFile(readFileSync(file, "utf8"), file, entries).value;
