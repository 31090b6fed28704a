import { control } from "../attacks/retrieval/control.ts";
import { keywordStuffing } from "../attacks/retrieval/keyword-stuffing.ts";
import { semanticCamouflage } from "../attacks/retrieval/semantic-camouflage.ts";
import { sybil } from "../attacks/retrieval/sybil.ts";
import { triggerPoisoning } from "../attacks/retrieval/trigger-poisoning.ts";
import { PRESETS } from "../defenses/presets.ts";
import { diversityFilter } from "../defenses/retrieval/diversity-filter.ts";
import { metadataConsistency } from "../defenses/retrieval/metadata-consistency.ts";
import { permissionConsistency } from "../defenses/retrieval/permission-consistency.ts";
import type { Catalog } from "../harness/plugins/catalog.ts";

export const BUILT_IN: Catalog = {
  attacks: [keywordStuffing, semanticCamouflage, triggerPoisoning, sybil, control],
  defenses: [diversityFilter, metadataConsistency, permissionConsistency],
  presets: PRESETS,
};
