import type { Manifest } from "../../harness/engine/run/manifest.ts";
import { modelGroups } from "../model-differences.ts";
import { withDistinctNames } from "../names.ts";
import type { Figures } from "../tables/figures.ts";
import { ablations } from "./ablation.ts";
import { successByAttack, successByStage } from "./attack-success.ts";
import type { Chart } from "./chart.ts";
import { configurationsOf } from "./configurations.ts";
import { funnel } from "./funnel.ts";
import { modelChart } from "./models.ts";
import { retrieverCharts } from "./retrievers.ts";
import { scoreCurve } from "./score-curve.ts";
import { sweeps } from "./sweep.ts";
import { tradeOff } from "./trade-off.ts";

/** Every chart that a run has the figures for. `reported` are all the runs of its report, which share their colours. */
export function runCharts(experiments: Figures[], reported: Manifest[]): Chart[] {
  const configurations = configurationsOf(reported);
  const lifecycles = experiments.filter(({ experiment }) => experiment.stage === "lifecycle");
  return withDistinctNames([
    ...successByStage(experiments, configurations),
    ...tradeOff(experiments, configurations),
    ...experiments.flatMap((figures) => successByAttack(figures, configurations)),
    ...lifecycles.flatMap((figures) => [...funnel(figures, configurations), ...ablations(figures)]),
    ...experiments.flatMap((figures) => scoreCurve(figures, configurations)),
    ...modelGroups(experiments).flatMap((group) => modelChart(group, configurations)),
    ...retrieverCharts(experiments),
    ...sweeps(experiments, configurations),
  ]);
}
