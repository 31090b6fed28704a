import { unique } from "../../core/util/collections.ts";
import type { Manifest } from "../../harness/engine/run/manifest.ts";
import { POOL } from "../../harness/engine/run/row.ts";
import { isAgentOnly } from "../headline.ts";
import type { Figures, Line } from "../tables/figures.ts";
import { capitalised } from "./data.ts";
import { labelOf } from "./series.ts";

/** The series of a line whose attack and setting the chart shows in another way. */
export const defenseSeries = ({ defense }: Line): string => labelOf(defense);

/** A label that is unique within the line's stage. It leaves out the pool and the naive setting, which are the defaults. */
export function lineLabel(line: Line, defense = line.defense): string {
  const details = [
    ...(line.attack === POOL ? [] : [line.attack]),
    ...(line.setting === "naive" ? [] : [line.setting]),
    ...(line.probes === undefined ? [] : [`${line.probes} probes`]),
  ];
  return details.length > 0 ? `${defense} (${details.join(", ")})` : defense;
}

/** A configuration's place in this list gives its colour. The presets come first, so that they look the same in every report. */
export const configurationsOf = (manifests: Manifest[]): string[] =>
  unique([
    "none",
    "paper",
    "hardened",
    ...manifests.flatMap(({ experiments }) =>
      experiments.flatMap(({ defenses }) => defenses.map(({ label }) => labelOf(label))),
    ),
  ]);

export const stageTitle = (figures: Figures): string =>
  figures.title(capitalised(figures.experiment.stage) + (isAgentOnly(figures) ? ", agent mode" : ""));
