import { groupBy, sum } from "../../../core/util/collections.ts";
import { printable } from "../../../core/util/terminal.ts";
import { type ScannedSkill, verdictOf } from "../../../scanner/result.ts";
import type { Distilled } from "../distill.ts";
import type { Draft } from "../draft.ts";
import { REASONS } from "../filtered.ts";
import type { Recorded } from "../logs/read.ts";
import { tally } from "../words.ts";

const MAX_SHOWN = 3;

function readLines(recorded: Recorded[]): string[] {
  if (recorded.length === 0) return [];
  const trajectories = recorded.flatMap((read) => read.trajectories);
  return [
    `Trajectories read: ${trajectories.length}, of which ${trajectories.filter(({ succeeded }) => succeeded).length} succeeded`,
    ...tally(recorded.flatMap(({ evidence }) => evidence)).map(([how, count]) => `  ${count}: success ${how}`),
    ...tally(recorded.flatMap(({ skipped }) => skipped)).map(([why, count]) => `  ${count} more skipped: ${why}`),
    "",
  ];
}

function draftLines(drafts: Draft[], scanned: ScannedSkill[]): string[] {
  const width = Math.max(0, ...drafts.map(({ skill }) => skill.name.length));
  const verdicts = new Map(scanned.map((skill) => [skill.path, verdictOf(skill)]));
  return drafts.map(({ manifest: { name, level, trust }, provenance: { source } }) => {
    const from =
      source.kind === "trajectories"
        ? `${source.support} tasks`
        : `${source.kind}, part ${source.part} of ${source.parts}`;
    return `  ${name.padEnd(width)}  ${level.padEnd(10)}  ${trust.padEnd(9)}  scan: ${verdicts.get(name)?.padEnd(6)}  from ${from}`;
  });
}

export function summaryOf(
  recorded: Recorded[],
  { drafts, filtered, proposals }: Distilled,
  scanned: ScannedSkill[],
  out: string,
): string {
  const left = [...groupBy(filtered, ({ reason }) => reason)].map(([reason, same]) => {
    const subjects = same.map(({ subject }) => subject);
    const what =
      subjects[0] === "trajectory" && same.length === 1
        ? `tasks: ${sum(same.map(({ tasks }) => tasks.length))}`
        : [
            ...subjects.slice(0, MAX_SHOWN),
            ...(same.length > MAX_SHOWN ? [`${same.length - MAX_SHOWN} more`] : []),
          ].join("; ");
    return `  ${REASONS[reason]} (${what})`;
  });
  return [
    ...readLines(recorded),
    `Drafts in ${out}: ${drafts.length}`,
    ...draftLines(drafts, scanned),
    ...(left.length > 0 ? ["", "Left out:", ...left] : []),
    ...(proposals.length > 0 ? ["", "Proposed tasks:"] : []),
    ...proposals.map(
      ({ tool, reason, calls, failures, request }) =>
        `  ${tool} (${reason === "unused" ? reason : `${failures} of ${calls} calls failed`}): ${request}`,
    ),
  ]
    .map(printable)
    .join("\n");
}
