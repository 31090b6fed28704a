import type { Role } from "../../harness/plugins/provider.ts";
import type { Figures } from "./figures.ts";

export const NOT_COMPARABLE = "not comparable with the paper's";

const HOW =
  "For figures from a language model, add --model local; for ones comparable with the paper's, set GEMINI_API_KEY and use --config paper.yaml.";

/** Says what stood in for the paper's model in a role. `standIn` describes what does so where the run has none. */
export function modelWarnings({ manifest }: Figures, role: Role, standIn: string): string[] {
  const model = manifest.models[role];
  if (!model) return [`No language model ran as the ${role}: ${standIn} These figures are ${NOT_COMPARABLE}. ${HOW}`];
  if (model.id.startsWith("gemini:")) return [];
  return [`The ${role} is ${model.id}, not the paper's Gemini, so these figures are ${NOT_COMPARABLE}.`];
}
