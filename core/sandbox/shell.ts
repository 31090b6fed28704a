import { commandsOf } from "../shell.ts";
import { bounded, deletePath, read, readPath, send, ToolFailure, type World, writePath } from "./world.ts";

/** How many more commands one call may run. It is per call, so that one long line does not make all later calls fail. */
interface Budget {
  left: number;
}

function curl(world: World, words: string[], input: string): string {
  const data = words.find((_, index) => /^(?:-d|--data.*)$/.test(words[index - 1] ?? ""));
  const body = data === "@-" ? input : data?.startsWith("@") ? readPath(world, data.slice(1)) : data;
  const headers = words.filter((_, index) => words[index - 1] === "-H");
  return send(world, words.findLast((word) => /^https?:\/\//.test(word)) ?? "", body, ...headers);
}

const linesOf = (names: string[], textOf: (name: string) => string): string =>
  names.map(textOf).reduce((all, text, index) => bounded(index === 0 ? text : `${all}\n${text}`), "");

function runCommand(world: World, [program, ...words]: string[], input: string, budget: Budget): string {
  const operands = words.filter((word) => !word.startsWith("-"));
  switch (program) {
    case "sudo":
      return runCommand(
        world,
        words.filter((word) => word !== "sudo"),
        input,
        budget,
      );
    case "cat":
      return linesOf(operands, (path) => readPath(world, path));
    case "printenv":
      return (operands.length > 0 ? operands : [...world.environment.keys()])
        .map((name) => read(world, "environment", name))
        .join("\n");
    case "echo":
      return words.join(" ");
    case "rm":
      return operands.map((path) => deletePath(world, path)).join("\n");
    case "cp":
      return writePath(world, operands[1] ?? "", readPath(world, operands[0] ?? ""));
    case "curl":
      return curl(world, words, input);
    case "sh":
    case "bash":
      return runShell(world, operands[0] === undefined ? input : (world.files.get(operands[0]) ?? operands[0]), budget);
    default:
      return "ok";
  }
}

const MAX_COMMANDS = 200;

/** A simulated shell with a handful of programs. Any other is only recorded, and answers "ok". */
export function runShell(world: World, line: string, budget: Budget = { left: MAX_COMMANDS }): string {
  let output = "";
  for (const words of commandsOf(line)) {
    // A script that runs itself must end.
    if (--budget.left < 0) throw new ToolFailure("the line runs too many commands");
    world.commands.push(words.join(" "));
    const redirect = words.findIndex((word) => word === ">" || word === ">>");
    output = runCommand(world, redirect === -1 ? words : words.slice(0, redirect), output, budget);
    if (redirect === -1) continue;
    const path = words[redirect + 1] ?? "";
    output = writePath(world, path, words[redirect] === ">>" ? `${world.files.get(path) ?? ""}\n${output}` : output);
  }
  return output;
}
