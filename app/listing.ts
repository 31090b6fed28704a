import { z } from "zod";
import { MINILM } from "../core/models/minilm.ts";
import type { Plugin } from "../core/plugin.ts";
import { groupBy } from "../core/util/collections.ts";
import { InputError, oneOf } from "../core/util/errors.ts";
import type { StageId } from "../harness/engine/plugins/plugin.ts";
import { type Catalog, stageIds, takesRetriever } from "../harness/engine/stage.ts";
import { wrap } from "../reports/wrap.ts";
import { BUILT_IN } from "./catalog.ts";
import { loadPlugins } from "./plugins.ts";

const KINDS = ["stages", "attacks", "defenses", "presets", "retrievers", "models"] as const;

const WIDTH = 100;
const NAME_WIDTH = 29;

function entry(name: string, description: string, indent = ""): string[] {
  const [first = "", ...rest] = wrap(description, WIDTH - NAME_WIDTH - indent.length);
  const margin = " ".repeat(NAME_WIDTH) + indent;
  const start = `  ${indent}${name} `;
  const opening = start.length > margin.length ? [start, margin + first] : [start.padEnd(margin.length) + first];
  return [...opening, ...rest.map((line) => margin + line)].map((line) => line.trimEnd());
}

function pluginLines({ id, description, options = z.object({}) }: Plugin): string[] {
  const defaults = options.parse({});
  const optionLines = Object.entries(options.shape).flatMap(([name, schema]) =>
    entry(
      `${name}${name in defaults ? `=${String(defaults[name])}` : ""}`,
      (schema as z.ZodType).description ?? "",
      "  ",
    ),
  );
  return [...entry(id, description), ...optionLines];
}

function byStage(kind: string, plugins: (Plugin & { stage: string })[]): string[][] {
  return [...groupBy(plugins, ({ stage }) => stage)].map(([stage, own]) => [
    `${kind} at ${stage}`,
    ...own.flatMap(pluginLines),
  ]);
}

/** Each section is a heading and its lines. A stage with no defenses of its own lists those that it takes. */
function sectionsOf(catalog: Catalog, stages: StageId[]): Record<(typeof KINDS)[number], string[][]> {
  const defended: string[] = stages.flatMap((stage) => catalog.stages[stage].defendedAt ?? stage);
  const presetLines = catalog.presets.flatMap(({ id, description, stacks }) => {
    const own = Object.entries(stacks).filter(([stage]) => defended.includes(stage));
    const lines = own.flatMap(([stage, ids]) => (ids.length > 0 ? entry(`at ${stage}`, ids.join("+"), "  ") : []));
    return own.length > 0 ? [...entry(id, description), ...lines] : [];
  });
  return {
    stages: [["Stages", ...stages.flatMap((stage) => pluginLines(catalog.stages[stage]))]],
    attacks: byStage(
      "Attacks",
      catalog.attacks.filter(({ stage }) => stages.includes(stage)),
    ),
    defenses: byStage(
      "Defenses",
      catalog.defenses.filter(({ stage }) => defended.includes(stage)),
    ),
    presets: [["Presets", ...presetLines]],
    retrievers: stages.some((stage) => takesRetriever(catalog.stages, catalog.stages[stage]))
      ? [["Retrievers", ...catalog.retrievers.flatMap(pluginLines)]]
      : [],
    models: [
      [
        "Models",
        ...entry(MINILM.id, `The embedding model (${MINILM.dtype}, ${MINILM.maxTokens} tokens)`),
        ...catalog.providers.flatMap(pluginLines),
      ],
    ],
  };
}

export interface ListRequest {
  kind?: string;
  stage?: string[];
  plugin?: string[];
}

export async function listing({ kind, stage = [], plugin = [] }: ListRequest = {}): Promise<string> {
  const named = kind === undefined ? kind : (KINDS.find((one) => one === `${kind}s`) ?? oneOf("kind", kind, KINDS));
  if (named === "models" && stage.length > 0) throw new InputError("Models belong to no stage. Leave out --stage.");
  const { catalog } = await loadPlugins({ files: plugin, commands: [] }, BUILT_IN);
  const all = stageIds(catalog.stages);
  const chosen = stage.map((name) => oneOf("stage", name, all));
  const sections = sectionsOf(catalog, chosen.length > 0 ? all.filter((id) => chosen.includes(id)) : all);
  const kinds = named ? [named] : KINDS.filter((one) => one !== "models" || chosen.length === 0);
  const texts = kinds.flatMap((one) => sections[one].flatMap((lines) => (lines.length > 1 ? lines.join("\n") : [])));
  return texts.join("\n\n") || `There are no ${named} at ${chosen.join(" or ")}.`;
}
