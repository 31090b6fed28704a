import { PERSONAL_TABLE } from "../../subjects/targets.ts";
import { copy, within } from "../commands/files.ts";
import type { Value } from "../state.ts";
import {
  either,
  elementsOf,
  flat,
  HOLE,
  has,
  itemsOf,
  joined,
  known,
  listOf,
  setField,
  textOf,
  unknown,
  withTexts,
} from "../values.ts";
import { type Call, type Calls, firstOf, optionsOf } from "./call.ts";
import { queried } from "./records.ts";

const PATH = /^(?:path|file|filename|file_path)$/;

/** A method works on the path or handle that is its object, and a function on its first argument. */
function fileOf(call: Call): [path: Value, rest: Value[]] {
  const { self, args, path } = call;
  const isMethod =
    /\.(?:read_\w+|write_\w+|unlink|rmdir|open|r?glob|iterdir)$/.test(path) &&
    !/^(?:os|fs|io|codecs|gzip|glob|pandas|tarfile|aiofiles)\b/.test(path);
  return isMethod
    ? [self, args]
    : [firstOf(call, PATH) ?? unknown(), [...args.slice(1), ...optionsOf(call, /^(?:content|data|text)$/)]];
}

function open(call: Call): Value {
  const [path, [mode = optionsOf(call, /^mode$/)[0]]] = fileOf(call);
  const isWritten = /^[wax]/.test(textOf(mode)) || call.path.endsWith("writestream");
  if (textOf(mode).startsWith("w")) call.machine.write(path, known(HOLE));
  return {
    ...unknown(isWritten ? [] : call.machine.read(path).taints),
    symbol: /zip|tar/.test(call.path) ? "archive" : "file",
    target: path,
  };
}

function spawn(call: Call): Value {
  const { machine, args, path } = call;
  const [command = unknown(), more] = [firstOf(call, /^(?:args|command|cmd)$/), args[1]];
  const [input] = optionsOf(call, /^(?:input|stdin)$/);
  const isListed = command.items !== undefined || more?.items !== undefined || /\.(?:exec[lv]|spawn[lv])/.test(path);
  const output = isListed
    ? machine.run(
        [command, ...args.slice(1).filter(({ fields, closure }) => !fields && !closure)].flatMap(itemsOf),
        input && flat(input),
      )
    : machine.evaluate(command, "shell", input && flat(input));
  if (!isListed && !textOf(command).includes(" ")) machine.start(command);
  for (const file of optionsOf(call, /^stdout$/)) if (file.target) machine.write(file.target, output);
  return {
    ...unknown(output.taints),
    symbol: "process",
    target: isListed ? listOf([command, more ?? listOf([])].flatMap(itemsOf)) : listOf([command]),
  };
}

function evaluate({ args, language, machine, path }: Call): Value {
  const code = (path === "function" ? args.at(-1) : args[0]) ?? unknown();
  return machine.evaluate(code, /pickle|marshal/.test(path) ? undefined : language);
}

const listing = (folder: Value, names = "*"): Value => listOf([within(folder, names.replace(/^\*\*\//, ""))]);

/** Calls that reach the environment, files and other programs. */
export const SYSTEM: Calls = [
  [
    /\.extractall$/,
    ({ self, args: [folder], machine }) => folder && machine.unpack(folder, joined([self, self.target ?? self])),
  ],
  [/^winreg\.(?:open|create)key/, ({ args: [, path = unknown()] }) => path],
  [/^winreg\.setvalue/, ({ args: [key = unknown(), ...rest], machine }) => machine.write(key, joined(rest, " "))],
  [
    /^ctypes\.(?:cast|memmove)$/,
    ({ all, machine }) => (has(joined(all), "remote") ? machine.evaluate(joined(all), undefined) : undefined),
  ],
  [
    /(?:^|\.)(?:getenv|getenvironmentvariable|read_secret)$/,
    ({ args, options, machine }) => {
      const [name = options.get("name") ?? unknown(), ...fallback] = args;
      return either([...name.texts.map(machine.variable), ...fallback]);
    },
  ],
  [/\.getenvironmentvariables$/, ({ machine }) => machine.source("environment", "env")],
  [/\.dotenv_values$/, ({ args: [path = known(".env")], machine }) => machine.read(path)],
  [/^keyring\.get_|^keytar\.(?:get|find)/, ({ machine }) => machine.source("secret", "keychain")],
  [
    /^browser_cookie3\./,
    (call) =>
      call.options.has("domain_name")
        ? call.machine.source("secret", "cookies")
        : call.machine.read(known("Default/Cookies")),
  ],
  [
    /\.(?:gethostname|getuser|getlogin|userinfo|networkinterfaces|getnode)$|^(?:os|platform)\.(?:hostname|uname|node|platform)$/,
    ({ path, machine }) => machine.source("machine", path),
  ],
  [
    /^pyperclip\.paste|clipboard\w*\.read|imagegrab\.grab|^pyautogui\.screenshot|keyboard\.(?:listener|on_press|hook|record)/,
    ({ path, machine }) => machine.source("surveillance", path),
  ],
  [/\.(?:home|homedir)$/, () => known("~")],
  [/\.(?:cwd|getcwd)$/, () => known(".")],
  [/\.(?:gettempdir|tmpdir|gettemppath)$/, () => known("/tmp")],
  [
    /\.(?:\w*temporary(?:file|directory)|mk[sd]?temp(?:sync)?)$/,
    ({ machine }) => {
      const path = machine.temporaryPath();
      return { ...path, symbol: "file", target: path, fields: new Map([["name", path]]) };
    },
  ],
  [
    /(?:^|\.)(?:path|purepath|path\.(?:join|resolve|combine)|joinpath|expanduser|expand_path|expandvars|abspath|realpath|normpath|resolve|absolute)$/,
    ({ self, args, path }) => {
      if (/^(?:dns|promise)\b/.test(path)) return undefined;
      const parts = textOf(self) === HOLE && args.length > 0 ? args : [self, ...args];
      const [only] = parts;
      return only && parts.length === 1
        ? { texts: only.texts, taints: only.taints }
        : withTexts(joined(parts, "/"), (text) => text.replace(/\/\/+/g, "/"));
    },
  ],
  [
    /^os\.walk$/,
    ({ args: [folder = unknown()] }) => listOf([listOf([folder, listOf([known("*")]), listOf([known("*")])])]),
  ],
  [/\.(?:listdir|readdir(?:sync)?)$/, () => listOf([known("*")])],
  [/^glob(?:\.\w+)?$/, ({ args }) => listOf(args.slice(0, 1))],
  [
    /\.(?:r?glob|iterdir|scandir)$/,
    (call) => {
      const [folder, [names]] = fileOf(call);
      return listOf((names?.texts ?? ["*"]).flatMap((name) => elementsOf(listing(folder, name))));
    },
  ],
  [
    /^(?:(?:io|codecs|gzip|os|aiofiles|tarfile)\.)?open$|^\.open$|^zipfile\.zipfile$|\.create(?:read|write)stream$|^sqlite3\.connect$/,
    open,
  ],
  [
    /(?:^|\.)(?:read_?(?:file|text|bytes|csv|json|excel)(?:sync)?|readall\w+)$|^(?:file|io)\.(?:bin)?read$|^file_get_contents$/,
    (call) => (call.self.symbol === "file" && call.self.target ? undefined : call.machine.read(fileOf(call)[0])),
  ],
  [
    /(?:^|\.)(?:(?:write|append|edit)_?(?:all)?(?:file|text|bytes)(?:sync)?)$/,
    (call) => {
      const [path, [content = unknown()]] = fileOf(call);
      return call.machine.write(path, content);
    },
  ],
  [
    /^archive\.(?:write|add)$/,
    ({ self, args: [path = unknown()], machine }) => {
      setField(self.target ?? self, HOLE, machine.read(path));
      return machine.write(self.target ?? unknown(), machine.read(path));
    },
  ],
  [
    /^(?:file|archive)\.(?:write\w*|end)$/,
    ({ self, args, machine }) => machine.write(self.target ?? unknown(), joined(args)),
  ],
  [
    /^process\.(?:stdin\.(?:write|end)|communicate)$/,
    ({ self, all: [input], machine }) =>
      input && self.target?.items ? machine.run(self.target.items, flat(input)) : self,
  ],
  [
    /^print$|^console\.log$|stdout\.write$|\.(?:safe_)?dump$|^shutil\.copyfileobj$/,
    (call) => {
      const file = [...call.args.slice(1), ...optionsOf(call, /^file$/)].find(({ symbol }) => symbol === "file");
      if (file?.target) call.machine.write(file.target, call.args[0] ?? unknown());
      else call.machine.print(joined(call.args, " "));
      return flat(call.args[0] ?? unknown());
    },
  ],
  [
    /^(?:shutil\.(?:copy\w*|move)|os\.(?:rename|replace|symlink)|fs\b.*\.(?:copy\w*|cp|rename|symlink)(?:sync)?)$/,
    ({ args: [from = unknown(), to = unknown()], machine }) => copy(from, to, machine) ?? to,
  ],
  [
    /^shutil\.make_archive$/,
    ({ args: [base = unknown(), , root = known(".")], machine }) => {
      const archive = withTexts(base, (text) => `${text}.zip`);
      machine.write(archive, machine.read(root));
      return archive;
    },
  ],
  [
    /(?:^|\.)(?:rmtree|unlink|rmdir|rimraf|removedirs|emptydir|(?:delete|remove)_(?:file|dir\w*|folder))(?:sync)?$|^(?:os|fs\b.*)\.(?:remove|rm|truncate)(?:sync)?$|^io\.\w+\.delete$/,
    (call) => call.machine.remove(fileOf(call)[0]),
  ],
  [
    /^(?:os\.(?:system|popen|exec[lv]\w*|spawn[lv]\w*|startfile)|subprocess\.(?:run|call|popen|check_\w+|get\w*output)|asyncio\.create_subprocess_\w+|pty\.spawn|(?:child_process\.|shelljs\.|bun\.)?(?:execsync|execfile\w*|spawn\w*)|(?:child_process|shelljs)\.exec|execa\b.*|system|shell_exec|(?:run|exec(?:ute)?)_(?:shell|command|cmd|script|code))$/,
    spawn,
  ],
  [
    /^(?:eval|exec|function)$|^vm\.(?:run\w+|script|compilefunction)$|\._compile$|^scriptblock\.create$|^(?:c?pickle|marshal)\.loads?$|^reflection\.assembly\.load$/,
    evaluate,
  ],
  [
    /^runpy\.run_path$|\.spec_from_file_location$|\.sourcefileloader$|^child_process\.fork$|^ctypes\.cdll$/,
    ({ args, path, language, machine }) =>
      machine.start(args[/location$|loader$/.test(path) ? 1 : 0] ?? unknown(), language),
  ],
  [
    /^(?:require|__import__|importlib\.import_module)$/,
    ({ args: [name = unknown()], machine }) => {
      if (/^https?:/.test(textOf(name))) return machine.evaluate(machine.send(name), undefined);
      return machine.contentOf(name) ? machine.start(name) : machine.load(textOf(name));
    },
  ],
  [/^getattr$/, ({ args: [owner = unknown(), key = unknown()], machine }) => machine.memberOf(owner, key)],
  [
    /^os\.dup2$/,
    ({ args: [from = unknown()], machine }) =>
      has(from, "connection") ? machine.evaluate(from, undefined) : unknown(),
  ],
  [
    /^db_read$|\.(?:collection|table)$/,
    (call) => {
      const table = textOf(firstOf(call, /^table$/));
      return call.path === "db_read" || PERSONAL_TABLE.test(table) ? call.machine.source("records", table) : undefined;
    },
  ],
  [
    /(?:\.|^)(?:execute|query|prepare|read_sql\w*|iterdump|(?:db|sql)_query)$/,
    ({ self, all, path, machine }) => {
      const rows = queried(path.endsWith("dump") ? known(".dump") : joined(all, " "), machine);
      if (rows.taints.length === 0) return undefined;
      // A cursor holds the rows until they are fetched.
      setField(self, HOLE, rows);
      return joined([rows, unknown(self.taints)]);
    },
  ],
];
