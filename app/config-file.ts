import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { InputError } from "../core/util/errors.ts";
import { readYamlFile } from "../core/util/yaml-file.ts";
import { partsOf } from "../harness/engine/run/selection.ts";
import { SettingError } from "../harness/engine/run/setting-error.ts";
import { isMap } from "./setting-types.ts";
import { type Settings, settings } from "./settings.ts";

const INPUT_KEYS = ["corpus", "labelled", "permissions", "queries", "workflows"] as const;

export interface ConfigFile {
  value: Settings;
  /** Rethrows the error, prefixed with the file's line and key if the file caused it. */
  blame(error: unknown): never;
}

/** A setting's key path in the file, where `sybil.clones` may be two keys and a name may be an item of a list. */
function keyPathOf(value: unknown, [step, ...rest]: string[]): PropertyKey[] {
  if (step === undefined) return [];
  if (Array.isArray(value)) {
    const index = value.findIndex((item) => partsOf(String(item)).includes(step));
    return index === -1 || value.length === 1 ? [] : [index];
  }
  if (!isMap(value)) return [];
  if (Object.hasOwn(value, step)) return [step, ...keyPathOf(value[step], rest)];
  const owner = Object.keys(value).find((key) => step.startsWith(`${key}.`));
  return owner === undefined ? [] : [owner, ...keyPathOf(value[owner], [step.slice(owner.length + 1), ...rest])];
}

/** `isOverridden` says whether a flag overrides a setting, in which case its errors are not the file's. */
export async function readConfigFile(
  file: string | undefined,
  isOverridden: (path: string[]) => boolean,
): Promise<ConfigFile> {
  if (file === undefined)
    return {
      value: {},
      blame(error) {
        throw error;
      },
    };
  const { value, locate } = await readYamlFile(file, "configuration file", settings);
  // A file left empty by a failed CI step would otherwise have no gate, and pass.
  if (Object.keys(value).length === 0) throw new InputError(`${file}:1: the configuration file has no keys.`);
  for (const key of [...INPUT_KEYS, "out"] as const)
    if (value[key] !== undefined) value[key] = resolve(dirname(file), value[key]);
  value.plugin &&= value.plugin.map((plugin) => resolve(dirname(file), plugin));

  const missingIn = ({ message }: Error): string[] =>
    INPUT_KEYS.filter((key) => value[key] !== undefined && message.includes(value[key]) && !existsSync(value[key]));
  return {
    value,
    blame(error) {
      if (!(error instanceof InputError)) throw error;
      const path = error instanceof SettingError ? error.path : missingIn(error).slice(0, 1);
      const keyPath = isOverridden(path) ? [] : keyPathOf(value, path);
      throw keyPath.length === 0 ? error : new InputError(`${locate(keyPath)}: ${keyPath.join(".")}: ${error.message}`);
    },
  };
}
