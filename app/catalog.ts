import { ATTACKS } from "../attacks/all.ts";
import { gemini } from "../core/models/providers/gemini.ts";
import { local } from "../core/models/providers/local.ts";
import { openai } from "../core/models/providers/openai.ts";
import { DEFENSES } from "../defenses/all.ts";
import { PRESETS } from "../defenses/presets.ts";
import type { Catalog } from "../harness/engine/stage.ts";
import { RETRIEVERS } from "../harness/stages/retrieval/retrievers/all.ts";
import { STAGES } from "../harness/stages/stages.ts";

export const BUILT_IN: Catalog = {
  stages: STAGES,
  attacks: ATTACKS,
  defenses: DEFENSES,
  presets: PRESETS,
  retrievers: RETRIEVERS,
  providers: [gemini, openai, local],
};
