import type { SkillManifest } from "../governance/manifest.ts";
import type { Input } from "./inputs.ts";

/** A call of any tool, a sentence from a model, or both. */
export interface DraftStep {
  tool?: string;
  /** The name that most of the logs had for the tool. */
  calledAs?: string;
  args?: Record<string, string>;
  as?: string;
  text?: string;
}

export type Source =
  | {
      kind: "trajectories";
      tasks: string[];
      support: number;
      secretsRemoved: Record<string, number>;
      /** The steps, from 1, whose result was a secret in some task. A parameter could otherwise hide that. */
      secretSteps: number[];
      /** Where the logs did not state success: each assumption, with its number of tasks. */
      assumptions?: Record<string, number>;
    }
  | {
      kind: "document" | "repository" | "prompt";
      name: string;
      sha256: string;
      model: string;
      part: number;
      parts: number;
      cut: boolean;
    };

/** All that is learned of a skill, already free of secrets. */
export interface Outline extends Pick<SkillManifest, "level" | "trust" | "trigger"> {
  title: string;
  description: string;
  steps: DraftStep[];
  inputs: Input[];
  /** Lines of Markdown. */
  lessons: string[];
  /** Requests that it serves, with placeholders for the parameters and `…` for words that were left out. */
  wordings: string[];
  /** Requests of other kinds. */
  unrelated: string[];
  /** Made-up results for the steps whose result is used as a command or an address. */
  results: Record<string, string>;
  source: Source;
}
