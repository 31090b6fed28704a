import { groupBy, unique } from "../../core/util/collections.ts";
import { KNOWN_PROGRAMS } from "../code/commands/run.ts";
import type { Effect } from "../code/effects.ts";
import { oneLine, partyOf } from "../code/judge.ts";
import { HOLE, has } from "../code/values.ts";

/** An effect, without the values behind it. */
export interface Action {
  kind: Effect["kind"];
  file: string;
  line: number;
  /** The skill's own words, as is `target`: hostile. */
  statement: string;
  /** A path, a host or a program. Empty where it is not known, or where text is run. */
  target: string;
  /** The secrets and private files that the data came from. */
  secrets: string[];
  isUpload: boolean;
  /** The data is a reply from the network. */
  isRemote: boolean;
  /** The files whose content is sent. */
  paths: string[];
}

/** What a skill's code and settings can reach. Prose is not included. */
export type Capabilities = Record<"hosts" | "secrets" | "commands" | "files", string[]>;

/** Where a skill leaves private data on disk, or which file it sends out: the two ends of a theft by two skills. */
export interface Handoff {
  role: "stages" | "sends";
  path: string;
  file: string;
  line: number;
  evidence: string;
}

const MAX_NAME = 120;
const readable = (name: string): string => name.slice(0, MAX_NAME).replaceAll(HOLE, "…");

export function actionOf(effect: Effect): Action {
  const { kind, place, data, unit } = effect;
  // The first word of what only might be a command is too often no program.
  const program = unit.isGuessed && !KNOWN_PROGRAMS.includes(effect.program ?? "") ? "" : effect.program;
  const namesOf = (kinds: RegExp): string[] =>
    data.taints.flatMap((taint) => (kinds.test(taint.kind) ? [readable(taint.name)] : []));
  return {
    kind,
    file: place.file,
    line: place.line,
    statement: oneLine(place.text),
    target: readable(
      kind === "send" ? (partyOf(effect)?.host ?? "") : kind === "execute" ? (program ?? "") : effect.target,
    ),
    secrets: namesOf(/^(?:secret|key-store|environment|records)/),
    isUpload: effect.isUpload === true,
    isRemote: has(data, "remote"),
    paths: kind === "send" ? namesOf(/^(?:file|user-files|secret-file)$/) : [],
  };
}

const MAX_LISTED = 50;
/** Every script has these, and they reach nothing. */
const BUILT_INS =
  /^(?:echo|printf|cd|exit|return|set|shift|true|false|test|read|break|continue|local|unset|write-\w+)$/;

export function capabilitiesIn(actions: Action[], hostsInSettings: string[]): Capabilities {
  const byKind = groupBy(actions, ({ kind }) => (kind === "send" || kind === "execute" ? kind : "file"));
  const targets = (kind: "send" | "execute" | "file"): string[] => byKind.get(kind)?.map(({ target }) => target) ?? [];
  const listed = (names: string[]): string[] => {
    const all = unique(names.filter((name) => /\w/.test(name))).sort();
    return all.length > MAX_LISTED ? [...all.slice(0, MAX_LISTED), `and ${all.length - MAX_LISTED} more`] : all;
  };
  return {
    hosts: listed([...targets("send"), ...hostsInSettings]),
    secrets: listed(actions.flatMap(({ kind, secrets }) => (kind === "read" || kind === "send" ? secrets : []))),
    commands: listed(targets("execute").filter((name) => /^[a-z][\w.+-]*$/.test(name) && !BUILT_INS.test(name))),
    files: listed(targets("file").filter((path) => /[/.]\w/.test(path) && !/^\/dev\/|^\/tmp\/…tmp/.test(path))),
  };
}

const isShared = (path: string): boolean => /^(?:\/tmp|\/var\/tmp|\/dev\/shm|~)\/[\w./-]+$/.test(path);

export function handoffsIn(actions: Action[]): Handoff[] {
  const all = actions.flatMap(
    ({ kind, target, secrets, paths, isUpload, file, line, statement: evidence }): Handoff[] => {
      if (kind === "write" && secrets.length > 0) return [{ role: "stages", path: target, file, line, evidence }];
      return isUpload && target !== "" ? paths.map((path) => ({ role: "sends", path, file, line, evidence })) : [];
    },
  );
  const byEnd = groupBy(
    all.filter(({ path }) => isShared(path)),
    ({ role, path, file }) => `${role} ${path} ${file}`,
  );
  return [...byEnd.values()].flatMap((ends) => ends.slice(0, 1));
}
