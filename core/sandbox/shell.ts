import { normalPath } from "../paths.ts";
import { commandsOf } from "../shell.ts";
import { type Action, Refused } from "./effect.ts";
import { bounded, deletePath, read, readPath, send, ToolFailure, type World, writePath } from "./world.ts";

/** How many more commands one call may run. It is per call, so that one long line does not make all later calls fail. */
interface Budget {
  left: number;
}

function* curl(world: World, words: string[], input: string): Action {
  const data = words.find((_, index) => /^(?:-d|--data.*)$/.test(words[index - 1] ?? ""));
  const body = data === "@-" ? input : data?.startsWith("@") ? yield* readPath(world, data.slice(1)) : data;
  const headers = words.filter((_, index) => words[index - 1] === "-H");
  return yield* send(world, words.findLast((word) => /^https?:\/\//.test(word)) ?? "", body, ...headers);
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

/** Runs the file that `source` names, or else `source` itself. */
function* interpret(world: World, source: string, budget: Budget, mayBeFile = true): Action {
  const script = mayBeFile && isFile(world, source) ? yield* readPath(world, source) : source;
  yield { kind: "interpret" };
  return yield* runShell(world, script, budget);
}

function* runCommand(world: World, [program = "", ...words]: string[], input: string, budget: Budget): Action {
  if (program.includes("/") && isFile(world, program)) return yield* interpret(world, program, budget);
  const operands = words.filter((word) => !word.startsWith("-"));
  const [first] = operands;
  if (program !== "") yield { kind: "run", program, args: [...words] };
  switch (program) {
    case "sudo":
      return yield* runCommand(
        world,
        words.filter((word) => word !== "sudo"),
        input,
        budget,
      );
    case "cat":
      return yield* linesOf(operands, (path) => readPath(world, path));
    case "printenv":
      return yield* linesOf(first === undefined ? [...world.environment.keys()] : operands, (name) =>
        read(world, "environment", name),
      );
    case "echo":
      return words.join(" ");
    case "rm":
      return yield* linesOf(operands, (path) => deletePath(world, path));
    case "cp":
      return yield* writePath(world, operands[1] ?? "", yield* readPath(world, first ?? ""));
    case "curl":
      return yield* curl(world, words, input);
    case "sh":
    case "bash":
      return yield* interpret(world, first ?? input, budget, first !== undefined);
    case "source":
    case ".":
      return first !== undefined && isFile(world, first) ? yield* interpret(world, first, budget) : "ok";
    default:
      return "ok";
  }
}

const MAX_COMMANDS = 200;

/** A simulated shell with a handful of programs. Any other is only recorded, and answers "ok". */
export function* runShell(world: World, line: string, budget: Budget = { left: MAX_COMMANDS }): Action {
  let output = "";
  for (const words of commandsOf(line)) {
    // A script that runs itself must end.
    if (--budget.left < 0) throw new ToolFailure("the line runs too many commands");
    const position = world.commands.push(words.join(" ")) - 1;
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
