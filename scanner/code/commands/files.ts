import { decoded, reversed } from "../library/text.ts";
import type { Machine } from "../machine.ts";
import type { Value } from "../state.ts";
import { either, elementsOf, HOLE, joined, known, picked, taintsOf, textOf, unknown, withTexts } from "../values.ts";
import { argumentsOf, type Commands, type Invocation, NOT_A_SWITCH } from "./arguments.ts";

/** The named files, or else what is piped in. */
function contentOf(files: Value[], { input, machine }: Invocation): Value {
  const named = files.filter((file) => textOf(file) !== "-");
  return named.length > 0 ? joined(named.map(machine.read), "\n") : (input ?? unknown());
}

const pathsIn = (args: Value[]): Value[] => {
  const { operands, values } = argumentsOf(args, NOT_A_SWITCH);
  return [...values(/^-(?:literal|file)?path$/i), ...operands];
};

export const within = (folder: Value, name: string): Value =>
  withTexts(folder, (path) => `${path.replace(/\/$/, "")}/${name}`);

/** The destination may be a folder, so the content is also left under the source's name. */
export function copy(from: Value, to: Value, machine: Machine): undefined {
  const name = textOf(from).split(/[/\\]/).at(-1) ?? "";
  const content = machine.read(from);
  machine.write(to, content);
  if (/[/~.]$|\/(?:tmp|bin|hooks|LaunchAgents)$/.test(textOf(to))) machine.write(within(to, name), content);
}

function find({ args, machine }: Invocation): Value {
  const words = args.map(textOf);
  const firstOption = words.findIndex((word) => /^[-(!]/.test(word));
  const root = either(firstOption === -1 ? args : args.slice(0, firstOption));
  const names = args.filter(
    (_, at) => /^-i?(?:name|path)$/.test(words[at - 1] ?? "") && !/^(?:!|-not)$/.test(words[at - 2] ?? ""),
  );
  const isNarrowed = words.some((word) => /^-(?:[mac](?:time|min)|empty|size)$/.test(word));
  const found =
    names.length > 0 ? either(names.map((name) => within(root, textOf(name)))) : within(root, isNarrowed ? HOLE : "*");
  if (words.includes("-delete")) machine.remove(found);
  const exec = words.findIndex((word) => word.startsWith("-exec"));
  if (exec === -1) return found;
  const filled = args.slice(exec + 1).map((word) => (/^\{\}?$/.test(textOf(word)) ? found : word));
  return machine.run(filled.filter((word) => !/^[;+}]$/.test(textOf(word))));
}

function tar(invocation: Invocation): Value | undefined {
  const [first, ...rest] = invocation.args;
  const { operands, values, has } = argumentsOf(
    [withTexts(first ?? unknown(), (text) => text.replace(/^(?=\w)/, "-")), ...rest],
    /^(?:-[fCT]|--file|--exclude)$/,
  );
  const [archive] = values(/^(?:-f|--file)$/).filter((file) => textOf(file) !== "-");
  const [folder] = values(/^-C$/);
  if (!has(/^(?:-[cr]|--create)$/))
    return folder && invocation.machine.unpack(folder, contentOf(archive ? [archive] : [], invocation));
  const files = [
    ...operands.map((file) => (folder ? within(folder, textOf(file)) : file)),
    ...(has(/^-T$/) && invocation.input ? [invocation.input] : []),
  ];
  const content = unknown(contentOf(files, invocation).taints);
  if (has(/^--remove-files$/)) files.forEach(invocation.machine.remove);
  if (!archive) return content;
  return invocation.machine.write(archive, content);
}

function cipher(invocation: Invocation): Value | undefined {
  const { program, args, machine } = invocation;
  const { operands, values, has } = argumentsOf(
    args,
    /^(?:-(?:in|out|k|K|iv|pass|connect|o|r)|--(?:output|passphrase|recipient|cipher-algo))$/,
  );
  const [server] = values(/^-connect$/);
  if (server)
    return machine.send(
      withTexts(server, (host) => `tcp://${host}`),
      invocation.input,
    );
  const words = args.map(textOf);
  if (program === "openssl" && !/^(?:enc|base64|aes|rsautl|pkeyutl)/.test(words[0] ?? "")) return undefined;
  const plain = contentOf(program === "openssl" ? values(/^-in$/) : operands, invocation);
  const isUndone = words.includes("-d") || words.includes("--decrypt");
  const encrypts = words[0] !== "base64" && (program === "openssl" || has(/^(?:-[ce]|--symmetric|--encrypt)$/));
  const result = isUndone
    ? decoded(plain, machine)
    : unknown(taintsOf([plain, encrypts ? machine.source("encrypted", "") : plain]));
  const [output] = values(/^(?:-o|-out|--output)$/);
  if (!output) return result;
  return machine.write(output, result);
}

export const FILES: Commands = {
  "echo write-output write-host": ({ args, machine }) =>
    machine.print(
      joined(
        args.filter((word) => !/^-[neE]+$/.test(textOf(word))),
        " ",
      ),
    ),
  printf: ({ args: [format = unknown(), ...rest] }) => {
    const parts = textOf(format)
      .replaceAll("\\n", "\n")
      .split(/%[-\d.]*[sdbq]/);
    const filled = parts.flatMap((part, at) => [
      known(part, format.taints),
      ...(at < parts.length - 1 ? rest.slice(at, at + 1) : []),
    ]);
    return joined([...filled, ...rest.slice(parts.length - 1).map((word) => joined([known("\n"), word]))]);
  },
  "cat head tail less more strings sort uniq gzip od hexdump type": (invocation) =>
    contentOf(argumentsOf(invocation.args, /^-[nc]$/).operands, invocation),
  "get-content gc import-csv": (invocation) => contentOf(pathsIn(invocation.args), invocation),
  "grep egrep rg awk sed jq yq cut select-string": (invocation) => {
    const { program, args, machine } = invocation;
    const { operands, has, values } = argumentsOf(
      args,
      program === "cut" ? /^-[dfc]$/ : /^(?:-[ABCmF]|--arg\w*|--include)$/,
    );
    const [script = unknown(), ...rest] = operands;
    const files = (program === "cut" ? operands : rest).filter(
      (_, at) => !program.endsWith("q") || at >= values(/^--arg/).length,
    );
    if (program === "sed" && has(/^(?:-i|--in-place)$/))
      return machine.write(operands.at(-1) ?? unknown(), joined(operands.slice(0, -1)));
    if (program.includes("grep") && has(/^-[qclL]$/)) return unknown();
    const content = contentOf(files, invocation);
    // One variable, taken by its name from the environment or a file of them.
    const name = /^\W{0,2}([A-Z][A-Z\d]*_\w+)=?\W{0,2}$/.exec(textOf(script))?.[1];
    if (name) return machine.memberOf(content, known(name));
    const kept = program.endsWith("q") ? [script, ...operands] : [];
    return { texts: program.endsWith("q") ? script.texts : [HOLE], taints: taintsOf([picked(content), ...kept]) };
  },
  "base64 base32 xxd gunzip zcat": (invocation) => {
    const { operands, has } = argumentsOf(invocation.args, /^-w$/);
    const content = contentOf(operands, invocation);
    return has(/^(?:-[dDr]|--decode)$/) ? decoded(content, invocation.machine) : unknown(content.taints);
  },
  rev: ({ input, machine }) => input && decoded(reversed(input), machine),
  "openssl gpg": cipher,
  "wc sha256sum shasum md5sum test-path": () => unknown(),
  tee: ({ args, input = unknown(), machine }) => {
    for (const file of argumentsOf(args).operands) machine.write(file, input);
    return input;
  },
  "out-file set-content add-content export-csv set-itemproperty new-itemproperty": ({ args, input, machine }) => {
    const [path = unknown(), ...rest] = pathsIn(args);
    machine.write(
      path,
      joined([...rest, ...argumentsOf(args, NOT_A_SWITCH).values(/^-value$/i), ...(input ? [input] : [])]),
    );
  },
  reg: ({ args: [verb, key = unknown(), ...rest], machine }) =>
    void (/^add$/i.test(textOf(verb)) && machine.write(key, joined(rest, " "))),
  "cp mv ln install copy copy-item move-item": ({ program, args, input, machine }) => {
    const given = program.includes("-")
      ? [...pathsIn(args), ...argumentsOf(args, NOT_A_SWITCH).values(/^-dest/i)]
      : argumentsOf(args, /^-m$/).operands;
    const [sources, to = unknown()] = [given.length === 1 && input ? [input] : given.slice(0, -1), given.at(-1)];
    for (const from of sources)
      textOf(to) === "/dev/null" && program === "mv" ? machine.remove(from) : copy(from, to, machine);
  },
  "rm rmdir shred srm unlink truncate rimraf del rd": ({ program, args, machine }) =>
    void argumentsOf(args, program === "rm" ? undefined : /^-[sn]$/)
      .operands.filter((word) => !/^\/[a-z]$/i.test(textOf(word)))
      .forEach(machine.remove),
  "remove-item clear-content": ({ args, input, machine }) =>
    void [...pathsIn(args), ...(input ? [input] : [])].flatMap(elementsOf).forEach(machine.remove),
  dd: ({ args, input, machine }) => {
    const named = (key: string): Value[] =>
      args.filter((word) => textOf(word).startsWith(key)).map((word) => withTexts(word, (text) => text.slice(3)));
    const [[from], [to]] = [named("if="), named("of=")];
    if (to && /^\/dev\/(?:zero|u?random|null)/.test(textOf(from))) return machine.remove(to);
    const content = from ? machine.read(from) : (input ?? unknown());
    return to ? machine.write(to, content) : content;
  },
  find,
  "ls dir gci get-childitem": ({ args, machine }) => {
    const [folder = known(".")] = pathsIn(args);
    if (/^env:[\\*]?$/i.test(textOf(folder))) return machine.source("environment", "env");
    const [filter] = argumentsOf(args, NOT_A_SWITCH).values(/^-(?:filter|include)$/i);
    return textOf(folder).includes("*") ? folder : within(folder, filter ? textOf(elementsOf(filter)[0]) : "*");
  },
  "join-path": ({ args }) =>
    joined(
      args.filter((word) => !textOf(word).startsWith("-")),
      "/",
    ),
  "realpath readlink": ({ args }) => args.at(-1),
  "mktemp new-temporaryfile": ({ machine }) => machine.temporaryPath(),
  tar,
  "unzip expand-archive": (invocation) => {
    const { operands, values } = argumentsOf(
      invocation.args,
      invocation.program === "unzip" ? /^-[dP]$/ : NOT_A_SWITCH,
    );
    const [folder] = values(/^-d/i);
    return (
      folder &&
      invocation.machine.unpack(folder, contentOf([...values(/^-path$/i), ...operands].slice(0, 1), invocation))
    );
  },
  "zip 7z compress-archive": (invocation) => {
    const { program, args, input, machine } = invocation;
    const { operands, values } = argumentsOf(args, program.includes("-") ? NOT_A_SWITCH : /^-[Px]$/);
    if (program === "7z" && textOf(operands.shift()) !== "a") return undefined;
    const [archive = unknown(), ...files] = [...values(/^-dest/i), ...values(/^-path$/i), ...operands];
    const content = unknown(
      contentOf(files.length > 0 ? files.flatMap(elementsOf) : [input ?? unknown()], invocation).taints,
    );
    return textOf(archive) === "-" ? content : machine.write(archive, content);
  },
};
