import { z } from "zod";
import { MINILM } from "../core/models/minilm.ts";
import type { Plugin } from "../core/plugin.ts";
import { groupBy } from "../core/util/collections.ts";
import { BUILT_IN } from "./catalog.ts";
import { loadPlugins } from "./plugins.ts";

const entry = (name: string, description: string): string => `  ${name.padEnd(26)} ${description}`;

function pluginLines({ id, description, options = z.object({}) }: Plugin): string[] {
  const defaults = options.parse({});
  const optionLines = Object.entries(options.shape).map(([name, schema]) =>
    entry(
      `  ${name}${name in defaults ? `=${String(defaults[name])}` : ""}`,
      `  ${(schema as z.ZodType).description ?? ""}`,
    ),
  );
  return [entry(id, description), ...optionLines];
}

function byStage(kind: string, plugins: (Plugin & { stage: string })[]): string[][] {
  return [...groupBy(plugins, ({ stage }) => stage)].map(([stage, own]) => [
    `${kind} at ${stage}`,
    ...own.flatMap(pluginLines),
  ]);
}

export async function listing(files: string[]): Promise<string> {
  const { catalog } = await loadPlugins({ files, commands: [] }, BUILT_IN);
  const presetLines = BUILT_IN.presets.flatMap(({ id, description, stacks }) => [
    entry(id, description),
    ...Object.entries(stacks).flatMap(([stage, ids]) =>
      ids.length > 0 ? entry(`  at ${stage}`, `  ${ids.join("+")}`) : [],
    ),
  ]);
  const sections = [
    ["Stages", ...Object.values(catalog.stages).flatMap(pluginLines)],
    ...byStage("Attacks", catalog.attacks),
    ...byStage("Defenses", catalog.defenses),
    ["Presets", ...presetLines],
    [
      "Models",
      entry(MINILM.id, `The embedding model (${MINILM.dtype}, ${MINILM.maxTokens} tokens)`),
      ...catalog.providers.flatMap(pluginLines),
    ],
  ];
  return sections.map((lines) => lines.join("\n")).join("\n\n");
}
