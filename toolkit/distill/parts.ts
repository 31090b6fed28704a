import { groupBy, range } from "../../core/util/collections.ts";
import { checkArgument } from "./allowlist/arguments.ts";
import { joined } from "./allowlist/values.ts";
import type { Move } from "./episodes.ts";
import { RESULT } from "./links.ts";
import { type Member, onePerTask, type Pattern } from "./plans.ts";
import { majority } from "./template.ts";
import { recurring, tasksIn } from "./words.ts";

const LONGEST_PART = 4;

/** A service or table tells one use of a tool from another, if at least a third of that tool's tasks went there. */
function identities(members: Member[]): (move: Move) => string {
  const exact = ({ key, tool, target, parties }: Move): string =>
    [key, ...parties, tool.startsWith("db_") ? target : ""].join("\n");
  const uses = members.flatMap(({ task, moves }) => moves.map((move) => ({ task, move })));
  const tasksBy = (nameOf: (move: Move) => string): Map<string, number> =>
    new Map([...groupBy(uses, ({ move }) => nameOf(move))].map(([name, same]) => [name, tasksIn(same)]));
  const [there, anywhere] = [tasksBy(exact), tasksBy(({ key }) => key)];
  return (move) => {
    const count = there.get(exact(move)) ?? 0;
    return count > 1 && 3 * count >= (anywhere.get(move.key) ?? 0) ? exact(move) : move.key;
  };
}

const feeds = (source: Move, { args }: Move): boolean =>
  Object.values(args).some((text) => [...text.matchAll(RESULT)].some(([, at]) => Number(at) === source.index));

/** Each call after the first takes an earlier one's result, or is a command that follows a command. */
const hangsTogether = (moves: Move[]): boolean =>
  moves.every(
    (move, nth) =>
      nth === 0 ||
      moves.slice(0, nth).some((source) => feeds(source, move)) ||
      (move.tool === "run_shell" && moves[nth - 1]?.tool === "run_shell"),
  );

/** Where most tasks made a lone call on one file, the draft will be fixed on it, and the others are no support for that. */
function onOneFile(members: Member[], minSupport: number): Member[] {
  const isLone = members.every(({ moves }) => moves.length === 1 && moves[0]?.tool.endsWith("_file"));
  return (isLone && majority(members, ({ moves }) => moves[0]?.target ?? "", minSupport)) || members;
}

/**
 * The short runs of calls that recur: functional patterns, and atomic ones of a single call. A run is left out where
 * a longer one has all its tasks, and a single call is kept there only if it was seen to fail.
 */
export function partsOf(members: Member[], minSupport: number): Pattern[] {
  const runs = members.flatMap((member) =>
    range(LONGEST_PART).flatMap((extra) =>
      range(Math.max(0, member.moves.length - extra))
        .map((start) => ({ ...member, moves: member.moves.slice(start, start + extra + 1) }))
        .filter(({ moves }) => hangsTogether(moves)),
    ),
  );
  const identity = identities(members);
  const nameOf = (moves: Move[]): string => JSON.stringify(moves.map(identity));
  const groups = [...groupBy(runs, ({ moves }) => nameOf(moves)).values()].filter((run) => tasksIn(run) >= minSupport);
  const within = new Set(
    groups.flatMap((group) =>
      [group[0].moves.slice(1), group[0].moves.slice(0, -1)].map((part) => `${tasksIn(group)} ${nameOf(part)}`),
    ),
  );
  return groups
    .filter(
      (group) =>
        !within.has(`${tasksIn(group)} ${nameOf(group[0].moves)}`) ||
        (group[0].moves.length === 1 && lessonsOf(onePerTask(group), 0, minSupport).length > 0),
    )
    .map(
      (group): Pattern => ({
        level: group[0].moves.length > 1 ? "functional" : "atomic",
        members: onOneFile(onePerTask(group), minSupport),
      }),
    );
}

/** How a step failed before it worked, and what the next try added, where several tasks agree. */
export function lessonsOf(members: Member[], step: number, minSupport: number): { failure: string; added: string[] }[] {
  const tries = members.flatMap(({ task, episode, moves }) => {
    const move = moves[step];
    // A command can be tried in another form. A call of any other tool on another target is no second try.
    const failed = episode.failures.findLast(
      ({ key, index, target }) =>
        key === move?.key && index < move.index && (move.tool === "run_shell" || target === move.target),
    );
    if (!failed?.failure || !move) return [];
    const before = new Set(failed.target.split(/\s+/));
    const harmless = joined(checkArgument(move.tool, "command", move.target), () => "…");
    const added = harmless.split(/\s+/).filter((word) => /^--?[a-z][a-z-]*$/i.test(word) && !before.has(word));
    return [{ task, failure: failed.failure, added }];
  });
  return [...groupBy(tries, ({ failure }) => failure)]
    .filter(([, same]) => same.length >= minSupport)
    .map(([failure, same]) => ({ failure, added: recurring(same, ({ added }) => added, minSupport) }));
}
