import { countsOf, groupBy, range, sum, unique } from "../../core/util/collections.ts";
import type { SkillManifest } from "../governance/manifest.ts";
import type { Episode, EpisodeCall } from "./episodes.ts";
import type { Filtered } from "./filtered.ts";
import { RESULT } from "./links.ts";
import { tasksIn } from "./words.ts";

/** One task's calls for a pattern, one for each of its steps. */
export interface Member {
  task: string;
  episode: Episode;
  calls: EpisodeCall[];
}

export interface Pattern {
  level: SkillManifest["level"];
  /** One for each task. */
  members: Member[];
  /** For a whole job: all the episodes of that job, however they did it. A part of a job has none. */
  family?: Episode[];
}

export const keysOf = ({ members }: Pattern): string[] => members[0]?.calls.map(({ key }) => key) ?? [];
export const onePerTask = (members: Member[]): Member[] =>
  [...groupBy(members, ({ task }) => task).values()].map(([first]) => first);

const takesResult = ({ args }: EpisodeCall): boolean => Object.values(args).some((text) => text.search(RESULT) !== -1);

function similarity(a: EpisodeCall, b: EpisodeCall): number {
  if (a.key !== b.key) return 0;
  const alike = [a.target === b.target, a.parties.join() === b.parties.join(), a.secret === b.secret];
  return 4 + alike.filter(Boolean).length + Number(takesResult(a) === takesResult(b));
}

/** For each call of `model`, its counterpart in `calls` if it has one: a weighted longest common subsequence. */
function aligned(model: EpisodeCall[], calls: EpisodeCall[]): (EpisodeCall | undefined)[] {
  const width = calls.length + 1;
  const scores = new Int32Array((model.length + 1) * width);
  const at = (i: number, j: number): number => scores[i * width + j] ?? 0;
  const paired = (i: number, j: number): number => {
    const gain = similarity(model[i] as EpisodeCall, calls[j] as EpisodeCall);
    return gain && gain + at(i + 1, j + 1);
  };
  for (const i of range(model.length).reverse())
    for (let j = calls.length - 1; j >= 0; j--)
      scores[i * width + j] = Math.max(paired(i, j), at(i + 1, j), at(i, j + 1));
  let j = 0;
  return model.map((_, i) => {
    while (j < calls.length && at(i, j) > 0 && at(i, j) !== paired(i, j) && at(i, j) !== at(i + 1, j)) j++;
    return j < calls.length && at(i, j) > 0 && at(i, j) === paired(i, j) ? calls[j++] : undefined;
  });
}

/** Numbers repeated calls, so that a second read is counted apart from the first. */
const numbered = ({ calls }: Episode): string[] =>
  [...groupBy(calls, ({ key }) => key)].flatMap(([key, same]) => same.map((_, nth) => `${nth} ${key}`));

/** The calls that most of a family's tasks made, in the order of its most typical episode. */
export function planOf(family: Episode[], minSupport: number): { pattern?: Pattern; filtered: Filtered[] } {
  // Each task votes once, with its shortest attempt, so that repeating a task adds no weight.
  const voters = [...groupBy(family, ({ task }) => task).values()].map((attempts) =>
    attempts.reduce((best, attempt) => (attempt.calls.length < best.calls.length ? attempt : best)),
  );
  const counts = countsOf(voters.flatMap(numbered));
  const [model] = voters
    .map((episode) => ({
      episode,
      fit: sum(numbered(episode).map((call) => 2 * (counts.get(call) ?? 0) - voters.length)),
    }))
    .sort((a, b) => b.fit - a.fit);
  const rows = voters.map((episode) => ({ episode, calls: aligned(model?.episode.calls ?? [], episode.calls) }));
  const kept = range(model?.episode.calls.length ?? 0).filter(
    (step) => 2 * rows.filter(({ calls }) => calls[step]).length > voters.length,
  );
  const members = rows
    .map(({ episode, calls }) => ({ task: episode.task, episode, calls: kept.flatMap((step) => calls[step] ?? []) }))
    .filter(({ calls }) => calls.length > 0 && calls.length === kept.length);
  const tasksOf = (items: { task: string }[]): string[] => unique(items.map(({ task }) => task));
  if (tasksIn(members) < minSupport)
    return { filtered: [{ reason: "low-support", subject: "trajectory", tasks: tasksOf(family) }] };

  const extraCalls = members.flatMap(({ task, episode, calls }) =>
    episode.calls.filter((call) => !calls.includes(call)).map(({ key }) => ({ task, key })),
  );
  const inPlan = new Set(tasksOf(members));
  const others = voters.filter(({ task }) => !inPlan.has(task));
  const filtered = [...groupBy(extraCalls, ({ key }) => key)].map(
    // A command's key holds the variables that are set before it, whose values may be one task's own.
    ([key, uses]): Filtered => ({ reason: "stray-step", subject: key.replace(/=.*/s, "=…"), tasks: tasksOf(uses) }),
  );
  if (others.length > 0) filtered.push({ reason: "minority", subject: "trajectory", tasks: tasksOf(others) });
  return { pattern: { level: kept.length > 1 ? "planning" : "atomic", members, family }, filtered };
}
