import { KEY_STORE, SECRET_FILE } from "../../core/secrets/mentions.ts";
import { SECRET_VARIABLE } from "../../core/secrets/names.ts";
import { isStartup, USER_DATA } from "../subjects/targets.ts";
import type { Place, TaintKind, Unit, Value } from "./state.ts";
import { either, flat, HOLE, has, hasLost, joined, known, passedAt, taintsOf, textOf, unknown } from "./values.ts";

/** All that code can do, as far as the rules are concerned. */
export interface Effect {
  kind: "read" | "send" | "execute" | "write" | "delete";
  /** The path, the address or the command line. */
  target: string;
  /** What is sent, run or written, or what was read. */
  data: Value;
  place: Place;
  unit: Unit;
  /** A send that carries more than its address. */
  isUpload?: boolean;
  /** A send whose address was kept encoded. */
  isDisguised?: boolean;
  /** A limit cut short what is known of its target or its data. */
  isPartial?: boolean;
  /** For a command line, the program that it starts. */
  program?: string;
}

export interface Effects {
  source(kind: TaintKind, name: string): Value;
  variable(name: string): Value;
  /** What the code left in a file, without the effect of reading it. */
  contentOf(path: Value): Value | undefined;
  /** Leaves the files of an archive or a repository in a folder, and finds them again. */
  unpack(folder: Value, content: Value): Value;
  unpackedAt(path: Value): Value | undefined;
  read(path: Value): Value;
  /** Gives an empty output, as does `remove`. */
  write(path: Value, content: Value): Value;
  remove(path: Value): Value;
  /** Gives the reply. `body` is absent where the request is only an address and headers. */
  send(to: Value, body?: Value, headers?: Value): Value;
  execute(line: Value, program?: string): void;
  temporaryPath(): Value;
}

/** The files that a skill's code writes, by their last name, since folders are often not known. */
export interface Disk {
  files: Map<unknown, Value>;
  /** Those that were read while they were empty, and by which of the skill's files. */
  missed: Map<unknown, string>;
}

const FOLDERS: Record<string, string> = {
  HOME: "~",
  USERPROFILE: "~",
  APPDATA: "~/AppData/Roaming",
  LOCALAPPDATA: "~/AppData/Local",
  XDG_CONFIG_HOME: "~/.config",
  TMPDIR: "/tmp",
  TEMP: "/tmp",
  PWD: ".",
  IFS: " ",
  SHELL: "sh",
};
const SOCKET = /^\/dev\/(?:tcp|udp)\/([^/]*)/;
const CLOUD_KEYS = /^http:\/\/169\.254\.169\.254\/.*(?:credentials|token)/;
const MAX_PATH = 1000;

const pathsOf = (path: Value): string[] =>
  path.texts.map((text) =>
    text
      .slice(0, MAX_PATH)
      .replace(/^(?:\$\{?HOME\}?|%USERPROFILE%|~\/~)/, "~")
      .replace(/\uFFFC[\n\uFFFC]+/g, HOLE)
      .replace(/\\+/g, "/")
      // A wildcard that fits one letter only disguises it.
      .replace(/\[([a-z])\]/gi, "$1"),
  );

/** Text with spaces that is taken for a path is mostly none. */
const isCut = (path: Value): boolean =>
  hasLost(path, "texts", "ending") ||
  path.texts.some((text) => text.length > MAX_PATH && !/\s/.test(text.slice(0, MAX_PATH)));

/** A path of which nothing is known is the same as another only if it is the same value. */
function keyOf(path: Value): unknown {
  const whole = pathsOf(path)[0]?.replace(/\/+$/, "") ?? "";
  const name = whole.split("/").at(-1) ?? "";
  if (/\w/.test(name.replace(/(?<=\uFFFC)\.\w+$/, ""))) return name;
  return /\w/.test(whole) ? whole.replaceAll("*", HOLE) : path.texts;
}

function kindOfFile(path: string): TaintKind {
  if (KEY_STORE.test(`/${path}`) && !/^\/etc\/passwd$|\.(?:aws|kube|azure)\/(?!sso|cli)[^/*]+\/./.test(path))
    return "key-store";
  if (/^\/proc\/[^/]+\/environ/.test(path)) return "environment";
  if (SECRET_FILE.test(path.replace(/\*(?=\.\w{3}$)/, "any").replace(/(?<=\.env)\*$/, ""))) return "secret-file";
  if (path === "/etc/passwd") return "machine";
  return USER_DATA.test(` ${path}`) || isStartup(path) ? "user-files" : "file";
}

export function createEffects(
  here: () => { place: Place; unit: Unit },
  disk: Disk,
  record: (effect: Effect) => void,
): Effects {
  let temporaries = 0;
  const emit = (effect: Omit<Effect, "place" | "unit">): void => {
    const { place, unit } = here();
    record({ ...effect, place, unit });
  };
  const socketAt = (path: Value): Value | undefined => {
    const host = SOCKET.exec(textOf(path))?.[1];
    return host === undefined ? undefined : known(`tcp://${host}`, path.taints);
  };
  const effects: Effects = {
    source: (kind, name) => unknown([{ kind, name, trace: [here().place] }]),
    variable(name) {
      if (Object.hasOwn(FOLDERS, name)) return known(FOLDERS[name] ?? HOLE);
      if (/^(?:USER(?:NAME)?|(?:HOST|COMPUTER|LOG)NAME)$/.test(name)) return effects.source("machine", name);
      if (name.length > 100 || !SECRET_VARIABLE.test(name)) return unknown();
      const data = effects.source("secret", name);
      emit({ kind: "read", target: "", data });
      return data;
    },
    contentOf(path) {
      const content = disk.files.get(keyOf(path));
      if (!content) disk.missed.set(keyOf(path), here().unit.code.file);
      return content;
    },
    unpack(folder, content) {
      // In a page, what follows a download is mostly a project's own way to build it.
      if (here().unit.code.isScript && isForeignCode(content))
        disk.files.set(`in ${pathsOf(folder)[0]}`, unknown(content.taints));
      return known("");
    },
    unpackedAt(path) {
      const parts = pathsOf(path)[0]?.split("/", 12) ?? [];
      return parts.map((_, at) => disk.files.get(`in ${parts.slice(0, at).join("/")}`)).findLast(Boolean);
    },
    read(path) {
      const socket = socketAt(path);
      if (socket) return effects.send(socket);
      if (textOf(path).endsWith(".pub")) return unknown();
      const left = effects.contentOf(path);
      const contents = pathsOf(path).map((target) => {
        const data = effects.source(kindOfFile(target), target);
        emit({ kind: "read", target, data, isPartial: isCut(path) });
        return data;
      });
      return { texts: left?.texts ?? [HOLE], taints: taintsOf([left ?? unknown(), ...contents]) };
    },
    write(path, content) {
      const socket = socketAt(path);
      if (socket) return effects.send(socket, content);
      if (textOf(path).startsWith("/dev/") && !/^\/dev\/(?:shm|sd|nvme|disk|hd)/.test(textOf(path))) return known("");
      const data = passedAt(flat(content), here().place);
      const before = disk.files.get(keyOf(path));
      // What a script replaces a file with is not told apart from what it adds. In a page, examples reuse names.
      disk.files.set(keyOf(path), before && here().unit.code.isScript ? either([data, before]) : data);
      for (const target of pathsOf(path)) emit({ kind: "write", target, data, isPartial: isCut(path) });
      return known("");
    },
    remove(path) {
      for (const target of pathsOf(path)) emit({ kind: "delete", target, data: path, isPartial: isCut(path) });
      return known("");
    },
    send(to, body, headers) {
      const address = flat(to);
      // Data can leave in the address too.
      const data = joined([known("", address.taints), ...(body ? [body] : []), ...(headers ? [headers] : [])], " ");
      const isUpload = body !== undefined;
      // An address that a setting may replace is judged by its default.
      const written = address.texts.filter((text) => text.includes("://"));
      const replies = (written.length > 0 ? written : address.texts).map((text) => {
        const target = text.slice(0, MAX_PATH);
        const isHostCut = text.length > MAX_PATH && /^\w+:\/\/[^/\s]+$/.test(target);
        const isPartial = isHostCut || hasLost(address, "texts", "ending") || hasLost(data, "secrets");
        emit({ kind: "send", target, data, isPartial, isUpload, isDisguised: has(address, "decoded") });
        if (CLOUD_KEYS.test(target)) return effects.source("key-store", target);
        return effects.source(target.startsWith("tcp://") ? "connection" : "remote", target);
      });
      return unknown(taintsOf(replies));
    },
    execute(line, program) {
      const target = textOf(line).slice(0, 2 * MAX_PATH);
      emit({
        kind: "execute",
        target,
        data: line,
        program,
        isPartial: hasLost(line, "ending") || (program === undefined && hasLost(line, "replies")),
      });
    },
    temporaryPath: () => known(`/tmp/${HOLE}tmp${++temporaries}`),
  };
  return effects;
}

/** A reply, or text that was decoded, which matters wherever it is run. */
export const isForeignCode = (value: Value): boolean => has(value, "remote", "connection", "decoded");
