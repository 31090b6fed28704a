import type { RunConfig } from "../harness/engine/run/config.ts";
import { chosenLabels } from "../harness/engine/run/configurations.ts";
import { SettingError } from "../harness/engine/run/setting-error.ts";
import type { Catalog } from "../harness/engine/stage.ts";
import { onLabelledSkills } from "../harness/stages/admission/labelled.ts";
import { LABELLED } from "../harness/stages/admission/labelled-rows.ts";
import type { Settings } from "./settings.ts";

/** The keys that choose a run's cases, as `labelled` does. */
const CASE_KEYS = [
  "attack",
  "setting",
  "retriever",
  "corpus",
  "permissions",
  "queries",
  "workflows",
  "workload",
] as const;

/** Flags replace the file's keys. `--labelled` replaces all that choose cases, so any file's defenses can be scored. */
export function mergedSettings(fromFile: Settings, typed: Settings): Settings {
  const replaced: string[] = typed.labelled === undefined ? [] : ["stage", ...CASE_KEYS];
  const kept = Object.entries(fromFile).filter(([key]) => !replaced.includes(key));
  const merged: Settings = { ...Object.fromEntries(kept), ...typed };
  if (merged.labelled === undefined) return merged;
  const clash = CASE_KEYS.find((key) => merged[key] !== undefined);
  if (clash) throw new SettingError([clash], `Labelled skills are the run's only cases. Leave out "${clash}".`);
  if (merged.stage?.some((stage) => stage !== "admission"))
    throw new SettingError(["stage"], "Labelled skills are scored at the admission stage only.");
  return merged;
}

/** The run of the admission stage on labelled skills. With no defense named, `scan` is the others' baseline. */
export function labelledRun(config: RunConfig, catalog: Catalog): { config: RunConfig; catalog: Catalog } {
  const added = catalog.defenses.filter(
    ({ id, stage }) => stage === "admission" && catalog.addedDefaults?.includes(id),
  );
  const defaults = ["scan", "rules", ...(config.models.judge ? ["semantic"] : []), ...added.map(({ id }) => id)];
  const defenses = chosenLabels(config).length > 0 ? config.defenses : defaults;
  return {
    config: { ...config, stages: ["admission"], attacks: [LABELLED], defenses },
    catalog: onLabelledSkills(catalog),
  };
}
