import { realpathSync } from "node:fs";
import { dirname } from "node:path";
import { unique } from "../core/util/collections.ts";
import { InputError } from "../core/util/errors.ts";
import { readUserFile } from "../core/util/files.ts";
import { hashJson } from "../core/util/hash.ts";
import { type CommandSpec, commandOf, openCommand } from "../harness/engine/plugins/command-defense.ts";
import { checkPlugin } from "../harness/engine/plugins/shapes.ts";
import {
  supervisedAttack,
  supervisedDefense,
  supervisedProvider,
  supervisedRetriever,
} from "../harness/engine/plugins/supervised.ts";
import { BENIGN } from "../harness/engine/run/row.ts";
import type { Catalog } from "../harness/engine/stage.ts";
import { ownWorkflows } from "../harness/stages/runtime/own-workflows.ts";

export interface PluginSources {
  files: string[];
  /** Each runs in its `folder`. */
  commands: { spec: CommandSpec; folder: string }[];
}

const RESERVED_ATTACKS = [BENIGN, "all", ownWorkflows.id];

/** The catalog with the user's plug-ins added, each checked and supervised. */
export async function loadPlugins({ files, commands }: PluginSources, builtIn: Catalog) {
  const { stages } = builtIn;
  const attacks = [...builtIn.attacks];
  const providers = [...builtIn.providers];
  const retrievers = [...builtIn.retrievers];
  const defenses: Catalog["defenses"] = [];
  const hashes: string[] = [];
  const closers: (() => void)[] = [];

  function add(value: unknown, origin: string, hash: string): void {
    const { kind, plugin } = checkPlugin(value, origin, stages);
    const hasId = ({ id }: { id: string }): boolean => id === plugin.id;
    const refuseIf = (taken: boolean): void => {
      if (taken) throw new InputError(`${origin}: the ${kind} id "${plugin.id}" is taken. Choose another.`);
    };
    if (kind === "provider") {
      refuseIf(providers.some(hasId));
      providers.push(supervisedProvider(plugin, hash));
      return;
    }
    if (kind === "retriever") {
      refuseIf(retrievers.some(hasId));
      retrievers.push(supervisedRetriever(plugin));
      return;
    }
    const isSame = (other: { id: string; stage: string }): boolean => hasId(other) && other.stage === plugin.stage;
    if (kind === "attack") {
      refuseIf(RESERVED_ATTACKS.includes(plugin.id) || attacks.some(isSame));
      attacks.push(supervisedAttack(plugin, stages[plugin.stage]));
    } else {
      // `--defense` names an id at every stage at once, so a built-in's is taken at all of them.
      refuseIf([...builtIn.presets, ...builtIn.defenses].some(hasId) || defenses.some(isSame));
      defenses.push(commandOf(plugin) ? plugin : supervisedDefense(plugin, stages[plugin.stage]));
    }
  }

  function addCommand(spec: CommandSpec, folder: string, origin: string): void {
    const { defense, hash, close } = openCommand(spec, folder, stages);
    add(defense, origin, hash);
    hashes.push(hash);
    closers.push(close);
  }

  for (const file of files) await readUserFile(file, "plug-in");
  for (const file of unique(files.map((path) => realpathSync(path)))) {
    const { exported, hash } = await (await import("./plugin-file.ts")).importPluginFile(file);
    const values = [exported ?? []].flat();
    if (values.length === 0) {
      throw new InputError(`${file} exports no plug-in. Write "export default defineDefense({ ... })", or a list.`);
    }
    hashes.push(hash);
    for (const value of values) {
      const spec = commandOf(value);
      if (spec) addCommand(spec, dirname(file), file);
      else add(value, file, hash);
    }
  }
  for (const { spec, folder } of commands) addCommand(spec, folder, "commands");

  return {
    catalog: {
      ...builtIn,
      attacks,
      providers,
      retrievers,
      defenses: [...builtIn.defenses, ...defenses],
      addedDefaults: unique(defenses.map(({ id }) => id)),
    },
    /** For the run's identity. Empty if nothing was loaded. */
    hashes: { ...(hashes.length > 0 && { plugins: hashJson(hashes.toSorted()) }) },
    /** Ends the commands' processes. */
    close(): void {
      for (const close of closers) close();
    },
  };
}
