import { HELD_OUT } from "../../harness/engine/run/row.ts";
import { STAGES } from "../../harness/stages/stages.ts";
import type { Table } from "../table.ts";
import { byAttack } from "./by-attack.ts";
import type { Figures } from "./figures.ts";

/** The stage's rate over its held-out cases alone, where it has any. */
export function heldOutTables(figures: Figures): Table[] {
  const { stage } = figures.experiment;
  const metrics = Object.entries(STAGES[stage].metrics).filter(([id]) =>
    figures.attackLines.some((line) => figures.find(line, id, HELD_OUT)),
  );
  const [id, metric] = metrics.find(([, { role }]) => role === "attack-success") ?? metrics[0] ?? [];
  if (id === undefined) return [];
  const attackLines = figures.attackLines.filter((line) => figures.find(line, id, HELD_OUT));
  const notes = [
    "Written without sight of the defenses, after they were frozen. The other tables include these cases.",
  ];
  return [byAttack({ ...figures, attackLines }, `Held out at ${stage}: ${metric?.name}, %`, id, notes, HELD_OUT)];
}
