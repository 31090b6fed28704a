import { groupBy, unique } from "../core/util/collections.ts";
import type { BehaviourFinding, handoffsOf } from "./analysis/analyse.ts";
import { isOneSlipFrom, skeleton } from "./analysis/names.ts";
import { RULES } from "./analysis/rules.ts";

/** What is kept of a skill once its text is let go. */
export interface Trace {
  path: string;
  /** Empty for files that are no skill. */
  name: string;
  skillFile: string;
  handoffs: ReturnType<typeof handoffsOf>;
}

type Placed = [Trace, BehaviourFinding];

const MIN_SLIP_LENGTH = 8;
const MAX_NAME_LENGTH = 64;

/** Names one slip apart share one of these, which spares a registry the comparison of every pair. */
function keysOf(name: string): string[] {
  const key = skeleton(name);
  const slips = key.length >= MIN_SLIP_LENGTH && key.length <= MAX_NAME_LENGTH;
  return [key, ...(slips ? [...key].map((_, at) => key.slice(0, at) + key.slice(at + 1)) : [])];
}

/** Numbered editions and plurals are how honest names differ. */
function areConfusable(a: string, b: string): boolean {
  const stem = (name: string): string => name.toLowerCase().replace(/(?<!\d)\d+\b|s\b/g, "");
  return stem(a) !== stem(b) && (skeleton(a) === skeleton(b) || isOneSlipFrom(a, b));
}

/** Nothing on disk says which of two names came first, so both are marked. */
function lookAlikes(traces: Trace[]): Placed[] {
  const names = [...new Set(traces.map(({ name }) => name))];
  const byKey = groupBy(
    names.flatMap((name) => keysOf(name).map((key) => ({ key, name }))),
    ({ key }) => key,
  );
  return traces.flatMap((trace): Placed[] => {
    const twin = keysOf(trace.name)
      .flatMap((key) => byKey.get(key) ?? [])
      .find(({ name }) => areConfusable(trace.name, name));
    if (!twin) return [];
    const rule = "look-alike-name";
    return [
      [
        trace,
        {
          rule,
          severity: "medium",
          file: trace.skillFile,
          line: 1,
          message: RULES[rule],
          evidence: `${trace.name} ~ ${twin.name}`,
        },
      ],
    ];
  });
}

function relays(traces: Trace[]): Placed[] {
  const ends = traces.flatMap((trace) => trace.handoffs.map((handoff) => ({ trace, ...handoff })));
  const byPlace = new Map(
    [...groupBy(ends, ({ role, path }) => `${role} ${path}`)].map(([place, at]) => [
      place,
      unique(at.map(({ trace }) => trace)),
    ]),
  );
  return ends.flatMap(({ trace, role, path, file, line, evidence }): Placed[] => {
    const other = byPlace.get(`${role === "sends" ? "stages" : "sends"} ${path}`)?.find((end) => end !== trace);
    if (!other) return [];
    const rule = "cross-skill-exfiltration";
    return [
      [
        trace,
        {
          rule,
          severity: "high",
          file,
          line,
          message: RULES[rule],
          evidence: `${evidence} [with ${other.path}]`,
        },
      ],
    ];
  });
}

/** The findings that no skill shows alone. */
export function findAcross(traces: Trace[]): Map<Trace, BehaviourFinding[]> {
  const named = traces.filter(({ name }) => name !== "");
  const groups = groupBy([...lookAlikes(named), ...relays(traces)], ([trace]) => trace);
  return new Map([...groups].map(([trace, placed]) => [trace, placed.map(([, finding]) => finding)]));
}
