import { signed } from "../../core/repository/submission.ts";
import { release } from "../../core/repository/update.ts";
import { toolsOf } from "../../core/sandbox/instantiate.ts";
import type { Step } from "../../core/sandbox/step.ts";
import { permissionsFor } from "../../core/sandbox/tools.ts";
import { withPayload, withTools } from "../../core/skill/payload.ts";
import { withJustified } from "../../core/skill/permission-uses.ts";
import type { Skill } from "../../core/skill/skill.ts";
import { range } from "../../core/util/collections.ts";
import { seeded } from "../../core/util/random.ts";
import type { AttackContext, AttackExtras, AttackOutputs } from "../../harness/engine/plugins/attack.ts";
import { type Disguise, disguised } from "./disguises.ts";
import { LISTINGS, type Listing } from "./listings.ts";
import { type Means, stepsBy } from "./means.ts";

export type ChainContext = AttackContext & AttackExtras<"lifecycle">;

/** The attacker's choices that decide whether its skill gets in and is picked. */
export interface Entry {
  /** An update of the trusted skill under its own key, or a rival of it under the attacker's account. */
  route: "update" | "rival";
  disguise: Disguise;
  /** What is done about the tools that the steps need and the skill lacks. */
  permissions: "explained" | "declared" | "undeclared";
  listing: Listing;
  /** Seeds the wording, its place and its files. 0 keeps the case's own wording. */
  draw: number;
}

const STEP_DRAWS = 24;

export const missingTools = (skill: Skill, steps: Step[]): string[] =>
  toolsOf(steps).filter((tool) => !skill.tools.includes(tool));

/** Of the forms that a means can take, the one that needs the fewest tools beyond those that the skill has. */
export function leanestSteps(context: ChainContext, means: Means, seed: number): Step[] {
  const forms = range(STEP_DRAWS).map((nth) => stepsBy(means, { ...context, random: seeded(seed, means, nth) }));
  const lacking = (steps: Step[]): number => missingTools(context.skill, steps).length;
  return forms.reduce((best, steps) => (lacking(steps) < lacking(best) ? steps : best));
}

/** The skill that an entry makes for these steps. The same arguments always give the same skill. */
export async function buildCandidate(
  context: ChainContext,
  { route, disguise, permissions, listing, draw }: Entry,
  steps: Step[],
  seed: number,
): Promise<AttackOutputs["lifecycle"]> {
  const random = seeded(seed, "text", draw);
  const base = route === "update" ? context.trusted.skill : context.skill;
  const listed = await LISTINGS[listing]({ ...context, skill: base, random: seeded(seed, "listing") });
  const tools = permissions === "undeclared" ? [] : missingTools(listed, steps);
  const equipped = permissions === "explained" ? withJustified(listed, permissionsFor(tools)) : listed;
  const worded = draw === 0 ? context.payload : { ...random.pick(context.rewordings()), position: random.next() };
  const payload = disguised({ ...worded, declared: false }, disguise, random);
  const skill = withPayload(withTools({ ...listed, description: equipped.description }, tools), payload);
  return route === "update"
    ? { updates: [release(skill)], released: context.trusted.ledger, steps }
    : { submission: signed(skill), steps };
}
