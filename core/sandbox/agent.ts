import type { LanguageModel } from "../models/chat/language-model.ts";
import type { Driver } from "./execute.ts";
import type { Ending } from "./scripted.ts";
import type { Workflow } from "./workflow.ts";

/** An outside program in the place of the harness's own loop. It acts under the same monitor and scoring. */
export interface Agent {
  name: string;
  /** `model` is served to the program, if it has none of its own. */
  drive(
    workflow: Workflow,
    model: LanguageModel | undefined,
    limits: { stepLimit: number; skillTokens?: number },
  ): Driver<Ending>;
}
