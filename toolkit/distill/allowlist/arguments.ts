import { isSecretName } from "../../../core/secrets/names.ts";
import { checkCommand } from "./command.ts";
import { checkContent } from "./data.ts";
import { checkProse } from "./prose.ts";
import { aroundMarkers, checkValue, isHostName, looksRandom, type Piece, withhold, withoutMarkers } from "./values.ts";

/** The sandbox's tools take a name here, by their contract. */
const NAMES = /^(?:\w+_file path|read_secret name|db_\w+ table|db_write mode|(?:transform|rewrite) how)$/;

const isAddress = (text: string): boolean => isHostName(/^[\w.+-]+@(.*)$/.exec(withoutMarkers(text, "a"))?.[1] ?? "");

/** An argument called `key` is as often a record's key as a secret. */
export const isSecretArgument = (name: string): boolean => name !== "key" && isSecretName(name);

/** Splits one argument of a call into what is evidently harmless and what is not. */
export const checkArgument = (tool: string, name: string, value: string): Piece[] =>
  aroundMarkers(value, (text) => checkByName(tool, name, text));

function checkByName(tool: string, name: string, value: string): Piece[] {
  if (tool === "run_shell" && name === "command") return checkCommand(value);
  if (NAMES.test(`${tool} ${name}`))
    return value.split(/(\/)/).flatMap((part) => (looksRandom(part) ? withhold(part, name, false) : part));
  if (name === "to" && value.split(/[,;] ?/).every(isAddress)) return [value];
  if (/^\w+:\/\/\S+$/.test(value) && !isSecretArgument(name)) return checkValue(value, name);
  // Another tool may type its text at a prompt, so a first word is not taken for a program.
  if (name === "command" && value.includes(" ") && !/[\n`]/.test(value)) return checkProse(`\`${value}\``).slice(1, -1);
  return checkContent(value, name === "key" ? "" : name);
}
