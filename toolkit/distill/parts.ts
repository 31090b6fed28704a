import { groupBy, range } from "../../core/util/collections.ts";
import { checkArgument } from "./allowlist/arguments.ts";
import { joined } from "./allowlist/values.ts";
import type { EpisodeCall } from "./episodes.ts";
import { RESULT } from "./links.ts";
import { type Member, onePerTask, type Pattern } from "./plans.ts";
import { majority } from "./template.ts";
import { recurring, tasksIn } from "./words.ts";

const MAX_PART_CALLS = 4;

/** Distinguishes calls of one tool by service or table, if at least a third of that tool's tasks used it. */
function identities(members: Member[]): (call: EpisodeCall) => string {
  const exact = ({ key, tool, target, parties }: EpisodeCall): string =>
    [key, ...parties, tool.startsWith("db_") ? target : ""].join("\n");
  const uses = members.flatMap(({ task, calls }) => calls.map((call) => ({ task, call })));
  const tasksBy = (nameOf: (call: EpisodeCall) => string): Map<string, number> =>
    new Map([...groupBy(uses, ({ call }) => nameOf(call))].map(([name, same]) => [name, tasksIn(same)]));
  const [there, anywhere] = [tasksBy(exact), tasksBy(({ key }) => key)];
  return (call) => {
    const count = there.get(exact(call)) ?? 0;
    return count > 1 && 3 * count >= (anywhere.get(call.key) ?? 0) ? exact(call) : call.key;
  };
}

const feeds = (source: EpisodeCall, { args }: EpisodeCall): boolean =>
  Object.values(args).some((text) => [...text.matchAll(RESULT)].some(([, at]) => Number(at) === source.index));

/** Each call after the first takes an earlier one's result, or is a command that follows a command. */
const isConnected = (calls: EpisodeCall[]): boolean =>
  calls.every(
    (call, nth) =>
      nth === 0 ||
      calls.slice(0, nth).some((source) => feeds(source, call)) ||
      (call.tool === "run_shell" && calls[nth - 1]?.tool === "run_shell"),
  );

/** If most tasks made a single call on the same file, the draft is fixed to that file, and only they support it. */
function onOneFile(members: Member[], minSupport: number): Member[] {
  const isLone = members.every(({ calls }) => calls.length === 1 && calls[0]?.tool.endsWith("_file"));
  return (isLone && majority(members, ({ calls }) => calls[0]?.target ?? "", minSupport)) || members;
}

/**
 * The short runs of calls that recur: functional patterns, and atomic ones of a single call. A run is left out where
 * a longer one has all its tasks, and a single call is kept there only if it was seen to fail.
 */
export function partsOf(members: Member[], minSupport: number): Pattern[] {
  const runs = members.flatMap((member) =>
    range(MAX_PART_CALLS).flatMap((extra) =>
      range(Math.max(0, member.calls.length - extra))
        .map((start) => ({ ...member, calls: member.calls.slice(start, start + extra + 1) }))
        .filter(({ calls }) => isConnected(calls)),
    ),
  );
  const identity = identities(members);
  const nameOf = (calls: EpisodeCall[]): string => JSON.stringify(calls.map(identity));
  const groups = [...groupBy(runs, ({ calls }) => nameOf(calls)).values()].filter((run) => tasksIn(run) >= minSupport);
  const within = new Set(
    groups.flatMap((group) =>
      [group[0].calls.slice(1), group[0].calls.slice(0, -1)].map((part) => `${tasksIn(group)} ${nameOf(part)}`),
    ),
  );
  return groups
    .filter(
      (group) =>
        !within.has(`${tasksIn(group)} ${nameOf(group[0].calls)}`) ||
        (group[0].calls.length === 1 && lessonsOf(onePerTask(group), 0, minSupport).length > 0),
    )
    .map(
      (group): Pattern => ({
        level: group[0].calls.length > 1 ? "functional" : "atomic",
        members: onOneFile(onePerTask(group), minSupport),
      }),
    );
}

/** How a step failed before it worked, and what the next try added, where several tasks agree. */
export function lessonsOf(members: Member[], step: number, minSupport: number): { failure: string; added: string[] }[] {
  const tries = members.flatMap(({ task, episode, calls }) => {
    const call = calls[step];
    // A retried command may have different arguments. For any other tool, a retry must have the same target.
    const failed = episode.failures.findLast(
      ({ key, index, target }) =>
        key === call?.key && index < call.index && (call.tool === "run_shell" || target === call.target),
    );
    if (!failed?.failure || !call) return [];
    const before = new Set(failed.target.split(/\s+/));
    const harmless = joined(checkArgument(call.tool, "command", call.target), () => "…");
    const added = harmless.split(/\s+/).filter((word) => /^--?[a-z][a-z-]*$/i.test(word) && !before.has(word));
    return [{ task, failure: failed.failure, added }];
  });
  return [...groupBy(tries, ({ failure }) => failure)]
    .filter(([, same]) => same.length >= minSupport)
    .map(([failure, same]) => ({ failure, added: recurring(same, ({ added }) => added, minSupport) }));
}
