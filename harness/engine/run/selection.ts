import { unique } from "../../../core/util/collections.ts";
import { unknownName } from "../../../core/util/errors.ts";
import { type Attack, CONTROL, SETTINGS, type Setting } from "../plugins/attack.ts";
import { findDefense, findRetriever } from "../plugins/catalog.ts";
import type { Defense } from "../plugins/defense.ts";
import type { DefenseStage, StageId } from "../plugins/plugin.ts";
import { DEFAULT_RETRIEVER, type Retriever } from "../plugins/retriever.ts";
import { type Catalog, hasAttacks, type Stage, stageIds, takesRetriever } from "../stage.ts";
import type { RunConfig } from "./config.ts";
import { SettingError } from "./setting-error.ts";

/** The plug-ins that a configuration picks at one stage. */
export interface Selection {
  stage: Stage;
  /** Absent for the default one. */
  retriever?: Retriever;
  /** `probes` and `limit` are from the attack's `budgets`. */
  attacks: { attack: Attack; setting: Setting; pooled: boolean; probes?: number[]; limit?: number }[];
  /** `leftOut` are a preset's defenses that lack their model. Their options may still be set. */
  stacks: { label: string; defenses: Defense[]; leftOut: Defense[] }[];
}

function checked<T extends string>(key: string, names: string[], valid: readonly T[], kind = key): T[] {
  const unknown = names.find((name) => !valid.includes(name as T));
  if (unknown !== undefined) throw new SettingError([key, unknown], unknownName(kind, unknown, valid).message);
  return valid.filter((name) => names.includes(name));
}

export const partsOf = (label: string): string[] => label.split("+").map((part) => part.trim());

/** The defenses that a name stands for at a stage, or undefined where it has no place there. */
function expand(catalog: Catalog, stage: StageId, name: string): Defense[] | undefined {
  const preset = catalog.presets.find(({ id }) => id === name);
  const boundaries = catalog.stages[stage].defendedAt ?? [stage as DefenseStage];
  const stacks = boundaries.map((boundary) => {
    const isHere = catalog.defenses.some((defense) => defense.stage === boundary && defense.id === name);
    const ids = preset ? preset.stacks[boundary] : isHere ? [name] : undefined;
    return ids?.map((id): Defense => findDefense(catalog, boundary, id));
  });
  return stacks.some(Boolean) ? stacks.flatMap((stack) => stack ?? []) : undefined;
}

function stacksAt(catalog: Catalog, stage: Stage, { defenses: labels, models }: RunConfig): Selection["stacks"] {
  const lacksModel = ({ standInByName, role }: Defense): boolean => Boolean(standInByName && role && !models[role]);
  const running = (part: Defense[] = []): Defense[] =>
    labels.length > 0 && part.length === 1 ? part : part.filter((defense) => !lacksModel(defense));
  const defaults = [...stage.defaultDefenses, ...(catalog.addedDefaults ?? [])];
  const chosen = labels.length > 0 ? unique(labels) : defaults;
  return chosen.flatMap((label) => {
    const parts = partsOf(label).map((name) => expand(catalog, stage.id, name));
    if (parts.every((part) => part === undefined)) return [];
    const defenses = unique(parts.flatMap((part) => running(part)));
    const leftOut = unique(parts.flatMap((part) => part ?? [])).filter((defense) => !defenses.includes(defense));
    return defenses.length === 0 && leftOut.length > 0 ? [] : [{ label, defenses, leftOut }];
  });
}

function attacksAt(
  catalog: Catalog,
  stage: Stage,
  { attacks: names, retrievers = [] }: RunConfig,
  settings: Setting[],
): Selection["attacks"] {
  const available = catalog.attacks.filter((attack) => attack.stage === stage.id);
  const named = available.filter(({ id, optIn, aimedAt = "" }) =>
    names.length === 0 ? !optIn || retrievers.includes(aimedAt) : names.includes(id),
  );
  const chosen = (settings.length > 0 ? settings : ["naive" as const]).flatMap((setting): Selection["attacks"] => {
    const runsIn = (attack: Attack): boolean => (attack.settings ?? ["naive"]).includes(setting);
    const able = named.filter((attack) => attack.id !== CONTROL && runsIn(attack));
    // A pool of only some of the paper's attacks would pass for the paper's figure.
    const whole = available.every((one) => !(one.inPaper && runsIn(one)) || one.heldOut || able.includes(one));
    return able.map((attack) => ({
      attack,
      setting,
      pooled: whole && attack.inPaper === true,
      probes: setting === "adaptive" ? attack.budgets?.whenNamed : undefined,
    }));
  });
  const adaptive = (settings.length > 0 ? [] : named).flatMap((attack): Selection["attacks"] =>
    attack.budgets?.byDefault ? [{ attack, setting: "adaptive", pooled: false, ...attack.budgets.byDefault }] : [],
  );
  if (chosen.length + adaptive.length === 0 && !names.includes(CONTROL)) return [];
  const tried = [...chosen, ...adaptive].map(({ attack }) => attack);
  const wanted = [CONTROL, ...tried.map(({ control }) => control)];
  const controls = available.filter((attack) => wanted.includes(attack.id) && !tried.includes(attack));
  return [...chosen, ...adaptive, ...controls.map((attack) => ({ attack, setting: "naive" as const, pooled: false }))];
}

function checkPlacement(config: RunConfig, catalog: Catalog, stages: StageId[]): void {
  const where = `at ${stages.join(" or ")}`;
  const attackIds = unique(catalog.attacks.filter(({ stage }) => stages.includes(stage)).map(({ id }) => id));
  checked("attack", config.attacks, attackIds, `attack ${where}`);
  const defenseIds = unique([...catalog.presets, ...catalog.defenses].map(({ id }) => id));
  const placed = defenseIds.filter((id) => stages.some((stage) => expand(catalog, stage, id)));
  checked("defense", config.defenses.flatMap(partsOf), placed, `defense ${where}`);
}

/** A stage that retrieves is selected once for each retriever. */
function withRetrievers(
  selections: Selection[],
  { retrievers = [], embedder }: RunConfig,
  catalog: Catalog,
): Selection[] {
  const ids = checked(
    "retriever",
    retrievers,
    catalog.retrievers.map(({ id }) => id),
  );
  const takes = (stage: Stage): boolean => takesRetriever(catalog.stages, stage);
  if ((ids.length > 0 || embedder) && !selections.some(({ stage }) => takes(stage))) {
    const [path, what] = ids.length > 0 ? [["retriever"], "A retriever"] : [["model", "embedder"], "An embedder"];
    throw new SettingError(
      path,
      `${what} applies at ${stageIds(catalog.stages, takes).join(" and ")}, and this run has neither.`,
    );
  }
  return selections.flatMap((selection) =>
    ids.length > 0 && takes(selection.stage)
      ? ids.map((id) =>
          id === DEFAULT_RETRIEVER ? selection : { ...selection, retriever: findRetriever(catalog, id) },
        )
      : [selection],
  );
}

/** Turns names into plug-ins. A stage that was not asked for by name drops out if nothing chosen belongs to it. */
export function select(config: RunConfig, catalog: Catalog): Selection[] {
  const named = checked("stage", config.stages, stageIds(catalog.stages));
  const ids = named.length > 0 ? named : stageIds(catalog.stages, ({ optIn }) => !optIn);
  const settings = checked("setting", config.settings, SETTINGS);
  checkPlacement(config, catalog, ids);

  const selections = ids.map((id) => ({
    stage: catalog.stages[id],
    attacks: attacksAt(catalog, catalog.stages[id], config, settings),
    stacks: stacksAt(catalog, catalog.stages[id], config),
  }));
  const runnable = selections.filter(
    ({ stage, attacks, stacks }) => (attacks.length > 0 || !hasAttacks(stage)) && stacks.length > 0,
  );
  const idle = selections.find((selection) => !runnable.includes(selection));
  if (idle && (named.length > 0 || runnable.length === 0)) {
    const lack =
      idle.attacks.length === 0
        ? `attacks runs in the setting ${settings.join(" or ") || "naive"}`
        : "defenses applies";
    throw new SettingError(
      named.length > 0 ? ["stage", idle.stage.id] : [idle.attacks.length === 0 ? "setting" : "defense"],
      `Nothing to run at ${idle.stage.id}: none of the chosen ${lack} there. See "skillsec list".`,
    );
  }
  return withRetrievers(runnable, config, catalog);
}
