import type { Role } from "../../core/models/provider.ts";
import { isPaperModel } from "../paper.ts";
import type { Figures } from "./figures.ts";

/** Says what stood in for the paper's model in a role. `standIn` describes what does so where the run has none. */
export function modelWarnings({ manifest }: Figures, role: Role, standIn: string): string[] {
  const model = manifest.models[role];
  if (!model) return [`No language model ran as the ${role}: ${standIn}`];
  return isPaperModel(model.id) ? [] : [`The ${role} is ${model.id}, which is not the paper's model.`];
}

export const modelAdvice = ({ manifest }: Figures, role: Role): string[] =>
  manifest.models[role]
    ? []
    : [
        `For a language model as the ${role}, add --model local. For the paper's, set GEMINI_API_KEY and use --config paper.yaml.`,
      ];
