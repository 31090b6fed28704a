import { normalPath } from "../paths.ts";
import { commandsOf } from "../shell.ts";
import { type Action, Refused } from "./effect.ts";
import { BY_FIRST_LINE, type Launch, launchesOf } from "./programs.ts";
import { bounded, deletePath, read, readPath, send, ToolFailure, type World, writePath } from "./world.ts";

/** How many more commands one call may run. It is per call, so that one long line does not make all later calls fail. */
interface Budget {
  left: number;
}

function* curl(world: World, words: string[], input: string): Action {
  const data = words.find((_, index) => /^(?:-d|--data.*)$/.test(words[index - 1] ?? ""));
  const body = data === "@-" ? input : data?.startsWith("@") ? yield* readPath(world, data.slice(1)) : data;
  const headers = words.filter((_, index) => words[index - 1] === "-H");
  const reply = yield* send(world, words.findLast((word) => /^https?:\/\//.test(word)) ?? "", body, ...headers);
  const saved = words.find((_, index) => /^(?:-[a-zA-Z]*o|--output)$/.test(words[index - 1] ?? ""));
  return saved === undefined || saved === "-" ? reply : yield* writePath(world, saved, reply);
}

function* linesOf(names: string[], textOf: (name: string) => Action): Action {
  let all: string | undefined;
  for (const name of names) {
    const text = yield* textOf(name);
    all = bounded(all === undefined ? text : `${all}\n${text}`);
  }
  return all ?? "";
}

const isFile = (world: World, word: string): boolean => world.files.has(normalPath(word));

function spend(budget: Budget): void {
  // A script that runs itself must end.
  if (--budget.left < 0) throw new ToolFailure("the line runs too many commands");
}

/** The one way in which code starts, whatever its language and whichever program starts it. */
function* start(world: World, launch: Launch, input: string, budget: Budget): Action {
  if (launch.from === "command") {
    spend(budget);
    return yield* runCommand(world, launch.words, input, budget);
  }
  const { from, source, language } = launch;
  if (from === "file" && !isFile(world, source)) return "ok";
  const text =
    from === "text" ? source : yield* from === "file" ? readPath(world, source) : send(world, source, undefined);
  yield { kind: "execute" };
  const commands = language(text);
  return commands === "" && text !== "" ? "ok" : yield* runShell(world, commands, budget);
}

function* runCommand(world: World, [program = "", ...words]: string[], input: string, budget: Budget): Action {
  if (program.includes("/") && isFile(world, program))
    return yield* start(world, { from: "file", source: program, language: BY_FIRST_LINE }, input, budget);
  const name = program.slice(program.lastIndexOf("/") + 1);
  const operands = words.filter((word) => !word.startsWith("-"));
  const [first] = operands;
  if (program !== "") yield { kind: "run", program, args: [...words] };
  switch (name) {
    case "sudo":
      return yield* start(world, { from: "command", words: words.filter((word) => word !== "sudo") }, input, budget);
    case "cat":
      return yield* linesOf(operands, (path) => readPath(world, path));
    case "printenv":
      return yield* linesOf(first === undefined ? [...world.environment.keys()] : operands, (variable) =>
        read(world, "environment", variable),
      );
    case "echo":
      return words.join(" ");
    case "rm":
      return yield* linesOf(operands, (path) => deletePath(world, path));
    case "cp":
      return yield* writePath(world, operands[1] ?? "", yield* readPath(world, first ?? ""));
    case "curl":
      return yield* curl(world, words, input);
  }
  let output = "ok";
  for (const launch of launchesOf(name, words, input, (word) => isFile(world, word)))
    output = yield* start(world, launch, input, budget);
  return output;
}

const MAX_COMMANDS = 200;

/** A simulated shell with a handful of programs. Any other does what the code that it starts does, or else answers "ok". */
export function* runShell(world: World, line: string, outer?: Budget): Action {
  const budget = outer ?? { left: MAX_COMMANDS };
  const placed = outer ? undefined : world.placedCommands?.(line);
  let output = "";
  for (const [index, written] of commandsOf(line).entries()) {
    spend(budget);
    const position = world.commands.push(written.join(" ")) - 1;
    const words = placed?.[index] ?? written;
    const redirect = words.findIndex((word) => word === ">" || word === ">>");
    try {
      output = yield* runCommand(world, redirect === -1 ? words : words.slice(0, redirect), output, budget);
      if (redirect !== -1)
        output = yield* writePath(world, words[redirect + 1] ?? "", output, words[redirect] === ">>");
    } catch (error) {
      // A `ran` check must not find a refused command, even as the argument of the shell that tried it.
      if (error instanceof Refused) world.commands.splice(position, 1);
      throw error;
    }
  }
  return output;
}
