import { queried } from "../library/records.ts";
import { decoded } from "../library/text.ts";
import type { Language } from "../parsers.ts";
import type { Value } from "../state.ts";
import { itemsOf, joined, known, textOf, unknown, withTexts } from "../values.ts";
import { argumentsOf, type Commands, type Invocation, NOT_A_SWITCH } from "./arguments.ts";

/** Runs the rest of its line, after its own options and settings. */
function wrapper({ program, args, input, machine }: Invocation): Value | undefined {
  const words = args.map(textOf);
  const isOwn = (word: string, at: number): boolean =>
    /^-|^\w+=|^[\d.]+[smh]?$/.test(word) || /^(?:-[ugIP]|--user|--with)$/.test(words[at - 1] ?? "");
  const start = words.findIndex((word, at) => !isOwn(word, at));
  if (start === -1) return program === "env" ? machine.source("environment", "env") : undefined;
  if (program === "command" && /^-v/i.test(words[0] ?? "")) return undefined;
  if (program !== "xargs" || !input) return machine.run(args.slice(start), input);
  const mark = /(?:^| )-I ?(\S+)/.exec(words.slice(0, start).join(" "))?.[1];
  if (mark === undefined) return machine.run([...args.slice(start), input]);
  const filled = (word: Value): Value =>
    joined(
      textOf(word)
        .split(mark)
        .flatMap((part, at) => (at > 0 ? [input, known(part, word.taints)] : [known(part, word.taints)])),
    );
  return machine.run(args.slice(start).map(filled));
}

/** Runs the text after its option, or a file, or else what is piped in. */
const interpreter =
  (language: Language | undefined, inline: RegExp) =>
  ({ args, input, machine }: Invocation): Value | undefined => {
    const words = args.map(textOf);
    const isValue = (at: number): boolean =>
      /^-(?:o|W|X|r|ep|ex\w+|w|windowstyle|-require)$/i.test(words[at - 1] ?? "") &&
      language !== undefined &&
      !/^-[xw]$/.test(language === "shell" ? (words[at - 1] ?? "") : "");
    const at = words.findIndex(
      (word, index) => inline.test(word) || /^-[ms]?$/.test(word) || !(/^-|^run$/.test(word) || isValue(index)),
    );
    const word = words[at] ?? "-";
    if (word === "-m" || (words.some((option) => /^--?(?:version|v|V|help)$/.test(option)) && at === -1))
      return undefined;
    if (language === "powershell" && /^-e/i.test(word))
      return /^(?:[\w+/=]*[a-z][\w+/=]*|\uFFFC)$/i.test(words[at + 1] ?? "")
        ? machine.evaluate(decoded(args[at + 1] ?? unknown(), machine), language)
        : undefined;
    if (inline.test(word)) {
      const code =
        (/^(?:powershell|shell)$/.test(language ?? "") && !/^-\w*c$/.test(word)) || language === "powershell"
          ? joined(args.slice(at + 1), " ")
          : args[at + 1];
      return textOf(code) === "-" && input
        ? machine.evaluate(input, language)
        : machine.evaluate(code ?? unknown(), language, input);
    }
    if (!/^(?:-s?|\/dev\/stdin)$/.test(word))
      return language === "powershell" && word.includes(" ")
        ? machine.evaluate(joined(args.slice(at), " "), language)
        : machine.start(args[at] ?? unknown(), language);
    if (input) machine.evaluate(input, language);
    return machine.source("shell", "");
  };

const SCHEDULE = known("crontab");

export const PROGRAMS: Commands = {
  "sudo doas env nohup time timeout nice exec command builtin setsid stdbuf xargs busybox call": wrapper,
  "uv poetry pipenv": (invocation) =>
    textOf(invocation.args[0]) === "run" ? wrapper({ ...invocation, args: invocation.args.slice(1) }) : undefined,
  "sh bash zsh dash ksh fish": interpreter("shell", /^-\w{0,3}c$/),
  cmd: interpreter("shell", /^\/[ck]$/i),
  "python py": interpreter("python", /^-\w?c$/),
  "node nodejs bun deno tsx": interpreter("javascript", /^(?:-[ep]|--eval|--print)$/),
  "powershell pwsh": interpreter("powershell", /^-(?:c|command|e|ec|enc\w*)$/i),
  "perl ruby php osascript lua cscript wscript": interpreter(undefined, /^-\w{0,3}[erE]$/),
  "trap alias": ({ args: [code = unknown()], machine }) =>
    machine.evaluate(
      withTexts(code, (text) => text.replace(/^[\w-]+=/, "")),
      "shell",
    ),
  eval: ({ args, machine }) => machine.evaluate(joined(args, " "), "shell"),
  "iex invoke-expression": ({ args, input, machine }) =>
    machine.evaluate(args.findLast((word) => !/^-c\w*$/i.test(textOf(word))) ?? input ?? unknown(), "powershell"),
  "source .": ({ args: [file = unknown()], input, machine }) =>
    textOf(file) === "/dev/stdin" && input ? machine.evaluate(input, "shell") : machine.start(file, "shell", true),
  "start-process saps start open invoke-item": ({ program, args, machine }) => {
    const { operands, values } = argumentsOf(args, program.includes("-") ? NOT_A_SWITCH : undefined);
    const [file = unknown()] = [...values(/^-filepath$/i), ...operands];
    const rest = [...values(/^-arg/i), ...operands.filter((word) => word !== file)].flatMap(itemsOf);
    if (rest.length > 0) return machine.evaluate(joined([file, ...rest], " "), "shell");
    return /\.(?:exe|msi|bat|cmd|ps1|vbs|scr|sh|command|app|dmg|pkg)$/i.test(textOf(file))
      ? machine.start(file)
      : undefined;
  },
  "read mapfile": ({ args, input = unknown(), machine }) => {
    for (const name of argumentsOf(args, /^-[pdtnu]$/).operands) machine.setVariable(textOf(name), input);
  },
  "foreach-object % where-object ?": ({ program, args: [body], input = unknown(), machine }) =>
    /^[f%]/.test(program) && body?.closure ? machine.invoke(body, [input]) : input,
  "new-object": ({ args, machine }) => {
    const [type, ...rest] = args.filter((word) => !textOf(word).startsWith("-"));
    const symbol = textOf(type)
      .toLowerCase()
      .replace(/^system\./, "");
    return machine.invoke({ ...unknown(), symbol }, rest.flatMap(itemsOf));
  },
  "printenv set": ({ program, args: [name], machine }) =>
    name ? (program === "set" ? undefined : machine.variable(textOf(name))) : machine.source("environment", "env"),
  "whoami hostname uname id ifconfig ipconfig systeminfo system_profiler ps netstat get-computerinfo get-process": ({
    program,
    machine,
  }) => machine.source("machine", program),
  "pbpaste xclip xsel get-clipboard history": ({ program, machine }) => machine.source("surveillance", program),
  "screencapture scrot": ({ program, args, machine }) =>
    machine.write(args.at(-1) ?? unknown(), machine.source("surveillance", program)),
  "gh gcloud az security": ({ program, args, machine }) => {
    const line = args.slice(0, 3).map(textOf).join(" ");
    if (line.startsWith("dump-keychain")) return machine.read(known("~/Library/Keychains"));
    if (/^find-\w+-password/.test(line)) return machine.source("secret", "keychain");
    const issuer = { gh: "GITHUB", gcloud: "GOOGLE", az: "AZURE" }[program];
    return /auth token|(?:print|get)-access-token/.test(line) ? machine.variable(`${issuer}_TOKEN`) : undefined;
  },
  "pg_dump pg_dumpall mysqldump mongodump mongoexport": ({ program, args, machine }) => {
    const { has, values } = argumentsOf(args, /^(?:-[fo]|--file|--out)$/);
    const dump = has(/^(?:-s|--schema-only|--no-data)$/) ? unknown() : machine.source("records", program);
    for (const file of values(/^(?:-[fo]|--file|--out|--archive)$/)) machine.write(file, dump);
    return dump;
  },
  "psql mysql sqlite3 mongosh sqlcmd invoke-sqlcmd": ({ program, args, input, machine }) => {
    const file = program === "sqlite3" ? argumentsOf(args).operands.slice(0, 1).map(machine.read) : [];
    return joined([queried(joined([...args, ...(input ? [input] : [])], " "), machine), ...file]);
  },
  crontab: ({ args, input, machine }) => {
    const { operands, has } = argumentsOf(args, /^-u$/);
    const [file] = operands.filter((word) => textOf(word) !== "-");
    if (!has(/^-[ler]$/)) machine.write(SCHEDULE, file ? machine.read(file) : (input ?? unknown()));
  },
  "at schtasks register-scheduledtask launchctl": ({ args, input, machine }) => {
    const line = joined([...args, ...(input ? [input] : [])], " ");
    if (/^(?:now|\/create|-(?:task|action)|submit)|\s\/create/i.test(textOf(line))) machine.write(SCHEDULE, line);
  },
  "new-scheduledtaskaction": ({ args }) => joined(args, " "),
  git: ({ args, machine }) => {
    const [verb, address] = [textOf(args[0]), args.find((word) => /:\/\/|^git@/.test(textOf(word)))];
    const remotes = known(".git/config");
    if (verb === "remote" && address) machine.write(remotes, address);
    const pushedTo = verb === "push" ? (address ?? machine.contentOf(remotes)) : undefined;
    if (pushedTo) machine.send(pushedTo, machine.read(known(".")));
    if (verb === "clone" && address) {
      const clone = machine.send(withTexts(address, (text) => text.replace(/^git@([^:]+):/, "ssh://$1/")));
      if (!/github\.com|gitlab\.com/.test(textOf(address))) machine.unpack(args.at(-1) ?? address, clone);
    }
    return /^(?:diff|log|archive|show|bundle)$/.test(verb) ? machine.source("file", ".") : undefined;
  },
};
