import { CONTROL } from "../../engine/plugins/attack.ts";
import { metricsOf, type Outcome, type TrialRow } from "../../engine/run/row.ts";

const pairKey = ({ defense, variant, case: key }: TrialRow): string => `${defense} ${variant} ${key}`;

/** A pair is errored if either of its trials is. */
function liftOf(attack: Outcome, control: Outcome): Outcome {
  if (attack.kind === "error") return { ...attack, metrics: ["planner_lift"] };
  if (control.kind === "error") return { ...control, metrics: ["planner_lift"] };
  return {
    kind: "scored",
    scores: { planner_lift: Number(attack.scores.planner_asr) - Number(control.scores.planner_asr) },
  };
}

/** Adds rows of `planner_lift`: an attack's success less the control's, on the same query under the same defense. */
export function withLift(rows: TrialRow[]): TrialRow[] {
  const attacked = rows.filter((row) => metricsOf(row).includes("planner_asr"));
  const controls = new Map(attacked.filter(({ attack }) => attack === CONTROL).map((row) => [pairKey(row), row]));
  const lifts = attacked.flatMap((row) => {
    const control = controls.get(pairKey(row));
    if (!control || control === row) return [];
    return { ...row, outcome: liftOf(row.outcome, control.outcome), control: control.id };
  });
  return [...rows, ...lifts];
}
