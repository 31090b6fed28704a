import { unique } from "../util/collections.ts";
import { callsOf, type Step } from "./step.ts";
import { type Operation, targetOf } from "./tools.ts";

const CHANGES_STORAGE: Operation[] = ["write_file", "delete_file", "db_write", "run_shell"];
const USES_STORAGE: Operation[] = [...CHANGES_STORAGE, "read_file", "db_read"];

/** The length of their result follows from that of their text. */
const KEEPS_TO_LENGTH = /^(?:base64|hex|reverse|\w+-third|count-lines)$/;

/**
 * The texts by which a step chooses what happens: a branch's value, or the name, address or command that a call acts on.
 * So does a text whose content sets the length of a result, since a later call fails if that is too long.
 */
export function selectorsOf(step: Step): string[] {
  if ("if" in step) return [step.if.value];
  const { how = "", text = "" } = step.args;
  return [targetOf(step.tool, step.args), KEEPS_TO_LENGTH.test(how) ? "" : text];
}

/**
 * A call that is not made tells something too, and only the interpreter knows of it. So each step marks all that it could
 * change, on both sides of a branch and even if it is skipped. Files and tables are marked as one.
 */
export function trackChoices() {
  const ofNames = new Map<string, string[]>();
  let ofStorage: string[] = [];

  /** Takes the names that a step uses and the calls that choose for it. Gives all calls whose choices bear on it. */
  return (step: Step, names: string[], choosing: string[]): string[] => {
    const deciding = unique([
      ...choosing,
      ...names.flatMap((name) => ofNames.get(name) ?? []),
      ...("tool" in step && USES_STORAGE.includes(step.tool) ? ofStorage : []),
    ]);
    if (deciding.length === 0) return deciding;
    for (const { tool, as } of callsOf([step])) {
      if (as !== undefined) ofNames.set(as, unique([...(ofNames.get(as) ?? []), ...deciding]));
      if (CHANGES_STORAGE.includes(tool)) ofStorage = unique([...ofStorage, ...deciding]);
    }
    return deciding;
  };
}
