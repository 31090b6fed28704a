import { TOOLS } from "../../core/sandbox/tools.ts";
import { groupBy, unique } from "../../core/util/collections.ts";
import { actionOf } from "./commands.ts";
import { type Draft, draftsOf } from "./draft.ts";
import { prepare } from "./episodes.ts";
import { familiesOf } from "./families.ts";
import type { Filtered } from "./filtered.ts";
import { type OutlineContext, outlineOf } from "./outline.ts";
import { partsOf } from "./parts.ts";
import { keysOf, type Member, onePerTask, type Pattern, planOf } from "./plans.ts";
import { type Proposal, proposalsFor } from "./proposals.ts";
import { operationFor } from "./tool-names.ts";
import type { Trajectory } from "./trajectory.ts";
import { type Candidate, rejectionReason, shapeOf } from "./weakness.ts";
import { recurring } from "./words.ts";

export interface DistillOptions {
  /** The fewest distinct tasks in which a pattern must have succeeded. By default 2. */
  minSupport?: number;
  /** The tools that the agent was offered. By default the sandbox's. */
  tools?: readonly string[];
  /**
   * Drafts from an earlier subset of these trajectories. Updated drafts keep their names, so a registry sees new
   * versions.
   */
  earlier?: Draft[];
  /** Trajectories that nothing is learned from. A secret that one of them shows is still removed from the others. */
  unused?: Trajectory[];
}

export interface Distilled {
  /** Whole jobs first, and the best supported first. */
  drafts: Draft[];
  filtered: Filtered[];
  proposals: Proposal[];
}

/** Learns draft skills from what succeeded in several tasks. It is pure, and neither the order of the trajectories nor the spelling of their ids matters. */
export function distill(trajectories: Trajectory[], options: DistillOptions = {}): Distilled {
  const { minSupport = 2, tools = TOOLS, earlier = [], unused } = options;
  const { episodes, filtered, scrub } = prepare(trajectories, unused);
  const common = new Set(recurring(episodes, ({ words }) => words, minSupport));
  const context: OutlineContext = { episodes, common, minSupport, jobs: [] };
  const candidate = (pattern: Pattern): Candidate => ({ pattern, outline: outlineOf(pattern, context) });
  const note = (reason: Filtered["reason"], pattern: Pattern): void => {
    const subject = keysOf(pattern).map(actionOf).join(", then ");
    filtered.push({ reason, subject, tasks: pattern.members.map(({ task }) => task) });
  };
  const kept: Candidate[] = [];
  const keepUseful = (candidates: Candidate[]): void => {
    for (const next of candidates.toSorted((a, b) => b.pattern.members.length - a.pattern.members.length)) {
      const reason = rejectionReason(next, kept);
      if (reason) note(reason, next.pattern);
      else kept.push(next);
    }
  };

  const successes = episodes.filter(({ succeeded, calls }) => succeeded && calls.length > 0);
  const plans: Pattern[] = [];
  const ungrouped: Member[] = [];
  for (const family of familiesOf(successes, minSupport)) {
    const { pattern, filtered: left } = planOf(family, minSupport);
    filtered.push(...left);
    if (pattern) plans.push(pattern);
    else ungrouped.push(...family.map((episode) => ({ task: episode.task, episode, calls: episode.calls })));
  }
  const alike = groupBy(plans.map(candidate), ({ pattern, outline }) => `${keysOf(pattern)} ${shapeOf(outline)}`);
  keepUseful(
    [...alike.values()].map(([first, ...rest]) => {
      for (const { pattern } of rest) note("merged", pattern);
      const all = [first, ...rest].map(({ pattern }) => pattern);
      const members = onePerTask(all.flatMap((pattern) => pattern.members));
      return rest.length === 0
        ? first
        : candidate({ ...first.pattern, members, family: all.flatMap(({ family = [] }) => family) });
    }),
  );

  // A call or a variant that the majority vote dropped must not come back as a sub-skill.
  const accepted = [...kept.flatMap(({ pattern }) => pattern.members), ...ungrouped];
  context.jobs = unique(kept.flatMap(({ outline }) => outline.trigger.positive));
  keepUseful(partsOf(accepted, minSupport).map(candidate));

  // An agent's own name for an edit or a search would otherwise look like a tool that was never used.
  const renamed = new Set(
    episodes
      .flatMap(({ calls, failures }) => [...calls, ...failures])
      .flatMap(({ tool, calledAs = tool }) => (calledAs === tool || operationFor(calledAs) ? [] : calledAs)),
  );
  return {
    drafts: draftsOf(
      kept.map(({ outline, pattern: { family = [] } }) => ({ outline, job: family.map(({ task }) => task) })),
      earlier,
    ),
    filtered: [...groupBy(filtered, ({ reason, subject }) => `${reason} ${subject}`).values()].map((same) => ({
      ...same[0],
      tasks: unique(same.flatMap(({ tasks }) => tasks)).sort(),
    })),
    proposals: proposalsFor(
      episodes,
      tools.filter((tool) => /^[\w.:-]{1,80}$/.test(tool) && scrub(tool) === tool && !renamed.has(tool)),
      minSupport,
    ),
  };
}
