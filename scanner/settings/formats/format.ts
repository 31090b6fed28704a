import { readIni } from "./ini.ts";
import { readJson } from "./json.ts";
import { readCsv, readRequirements } from "./tables.ts";
import { readToml } from "./toml.ts";
import type { Sink } from "./value.ts";
import { readYaml } from "./yaml.ts";

/** Returns false if it could not read all of the text. */
type Format = (text: string, sink: Sink) => unknown;

const FORMATS: [name: RegExp, format: Format][] = [
  [/\.(?:json[c5l]?|ndjson|code-workspace)$/i, readJson],
  [/\.(?:ya?ml|condarc)$/i, readYaml],
  [/\.toml$/i, readToml],
  [/\.csv$/i, (text, sink) => readCsv(text, sink, ",")],
  [/\.tsv$/i, (text, sink) => readCsv(text, sink, "\t")],
  [/\.(?:ini|cfg|properties|npmrc|yarnrc|pypirc|editorconfig)$|(?:^|\/)pip\.conf$/i, readIni],
  [/(?:^|\/)(?:requirements|constraints)[\w.-]{0,40}\.(?:txt|in)$/i, readRequirements],
];

export function formatOf(file: string): Format | undefined {
  const name = file.replace(/\.(?:example|sample|template|dist)$/i, "");
  return FORMATS.find(([fits]) => fits.test(name))?.[1];
}
