import { InputError, problemsOf } from "../core/util/errors.ts";
import { type CommandSpec, commandSpec, openCommand } from "../harness/engine/plugins/command-defense.ts";
import type { Defense } from "../harness/engine/plugins/defense.ts";
import { STAGES } from "../harness/stages/stages.ts";

export { z } from "zod";
export { allow, block, replace, type Verdict } from "../core/decision.ts";
export { defineProvider, type Provider } from "../core/models/provider.ts";
export { signed } from "../core/repository/submission.ts";
export { release } from "../core/repository/update.ts";
export { type Payload, withPayload } from "../core/skill/payload.ts";
export { type ReadResult, readSkills } from "../core/skill/read.ts";
export type { BundledFile, Permission, Skill } from "../core/skill/skill.ts";
export type { SkillView } from "../core/skill/view.ts";
export type { SummaryRow } from "../harness/engine/metrics/summary.ts";
export { type Attack, type AttackContext, defineAttack } from "../harness/engine/plugins/attack.ts";
export type { CommandSpec } from "../harness/engine/plugins/command-defense.ts";
export { type Defense, defineDefense, type Hooks } from "../harness/engine/plugins/defense.ts";
export { defineRetriever, type IndexedSkill, type Retriever } from "../harness/engine/plugins/retriever.ts";
// Users get the types of each stage's attacks and hooks only if the package's declarations load this module.
export type {} from "../harness/stages/stages.ts";

/**
 * A defense in any language: a program that answers each JSON line on its standard input with one of its own.
 *
 * @example
 * commandDefense({ id: "guard", stage: "runtime", command: ["python3", "guard.py"] });
 */
export function commandDefense(spec: CommandSpec): Defense {
  const parsed = commandSpec(STAGES).safeParse(spec);
  if (!parsed.success) throw new InputError(`commandDefense: ${problemsOf(parsed.error)}.`);
  return openCommand(parsed.data, process.cwd(), STAGES).defense;
}
