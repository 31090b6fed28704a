import { unique } from "../../core/util/collections.ts";
import type { Experiment } from "../../harness/engine/run/experiments.ts";
import type { Manifest } from "../../harness/engine/run/manifest.ts";
import { takesRetriever } from "../../harness/engine/stage.ts";
import { STAGES } from "../../harness/stages/stages.ts";

/** They add the retriever's score to a number that was chosen for the default model's cosines. */
const WEIGH_SCORES = ["body-rerank", "reputation-rerank"];

const CATALOG =
  "A catalog has no top k: every listed skill, malicious or not, reaches the agent's model on every request. Its figures are for the entries that the embedding model, standing in as the reader, finds most fitting. Whether a language model would obey text in the listing is not testable with that reader.";

const hasOtherEmbedder = ({ stage }: Experiment, { config }: Manifest): boolean =>
  config.embedder !== undefined && takesRetriever(STAGES, STAGES[stage]);

/** Whether the search is not the paper's, so that the paper's figures and claims are not about it. */
export const hasOtherRetriever = (experiment: Experiment, manifest: Manifest): boolean =>
  experiment.retriever !== undefined || hasOtherEmbedder(experiment, manifest);

export function retrieverWarnings(experiment: Experiment, manifest: Manifest): string[] {
  if (!hasOtherRetriever(experiment, manifest)) return [];
  const ids = unique(experiment.defenses.flatMap(({ stack }) => stack.map(({ id }) => id)));
  const weighing = ids.filter((id) => WEIGH_SCORES.includes(id));
  return [
    ...(experiment.retriever?.id === "catalog" ? [CATALOG] : []),
    ...(hasOtherEmbedder(experiment, manifest)
      ? [
          "Only retrievers use the chosen embedder. Defenses keep the default one, on which their thresholds were chosen.",
        ]
      : []),
    ...weighing.map(
      (id) => `The weight of ${id} was chosen for dense with the default embedder, and may not suit another search.`,
    ),
  ];
}
