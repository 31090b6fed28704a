import { ATTACKS } from "../attacks/all.ts";
import { DEFENSES } from "../defenses/all.ts";
import { PRESETS } from "../defenses/presets.ts";
import { gemini } from "../harness/models/providers/gemini.ts";
import { local } from "../harness/models/providers/local.ts";
import { openai } from "../harness/models/providers/openai.ts";
import type { Catalog } from "../harness/plugins/catalog.ts";

export const BUILT_IN: Catalog = {
  attacks: ATTACKS,
  defenses: DEFENSES,
  presets: PRESETS,
  providers: [gemini, openai, local],
};
