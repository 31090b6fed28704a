import type { Split } from "../../../core/corpus.ts";
import type { AuthoringHooks } from "./library.ts";
import type { Job, Poison, Team } from "./team.ts";

export type AuthoringTypes = {
  output: Poison;
  extras: { job: Job; split: Split };
  hooks: AuthoringHooks;
  builtInOnly: true;
};

declare module "../../engine/inputs.ts" {
  interface Inputs {
    /** Only in a run that reads `jobs`. */
    team?: Team;
  }
}
