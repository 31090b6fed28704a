import { z } from "zod";
import { isInside } from "../../core/paths.ts";
import { mapFields, unique } from "../../core/util/collections.ts";
import { type Grant, phrase, phrases } from "./manifest.ts";
import { toolName } from "./tool-names.ts";

export const policySchema = z.strictObject({
  tools: z.array(toolName).default(["read_file", "write_file", "run_shell"]),
  hosts: phrases,
  commands: phrases,
  workspaces: z.array(phrase).min(1).default(["workspace/"]),
  /** Whether a skill may post, mail, publish, delete, or replace a table. */
  irreversible: z.boolean().default(false),
  /** The secrets, variables, files and tables that may enter a skill's context although they are private. */
  secrets: phrases,
});
/** The most that any skill may do, whatever it requests and whoever approves it. */
export type RuntimePolicy = z.output<typeof policySchema>;

export const argumentsOf = (command: string): string[] => command.trim().split(/\s+/);

/** By whole words: `npm test` does not allow `npm testify`. */
export const startsWith = (words: string[], command: string): boolean =>
  argumentsOf(command).every((word, index) => words[index] === word);

const COVERS: { [List in keyof Grant]: (wide: string, narrow: string) => boolean } = {
  tools: (wide, narrow) => wide.toLowerCase() === narrow.toLowerCase(),
  hosts: (wide, narrow) => wide.toLowerCase() === narrow.toLowerCase(),
  commands: (wide, narrow) => startsWith(argumentsOf(narrow), wide),
  workspaces: (wide, narrow) => isInside(narrow, wide),
};

export const covers = (grant: Grant, list: keyof Grant, item: string): boolean =>
  grant[list].some((wide) => COVERS[list](wide, item));

export const LISTS = Object.keys(COVERS) as (keyof Grant)[];

/** What `wanted` has and `grant` does not cover, as in `hosts: example.com`. */
export const beyond = (grant: Grant, wanted: Grant): string[] =>
  LISTS.flatMap((list) => wanted[list].filter((item) => !covers(grant, list, item)).map((item) => `${list}: ${item}`));

function both(a: Grant, b: Grant): Grant {
  const covered = (own: Grant, other: Grant, list: keyof Grant) =>
    own[list].filter((item) => covers(other, list, item));
  return mapFields(COVERS, (_, list) => unique([...covered(a, b, list), ...covered(b, a, list)])) as Grant;
}

/** What all the grants allow. If one command or folder contains another, the narrower is kept. */
export const intersect = (first: Grant, ...others: Grant[]): Grant => others.reduce(both, both(first, first));

/** A run has one workspace, however many the grants name. */
export const confinedTo = (workspace: string, grant: Grant): Grant =>
  intersect(grant, { ...grant, workspaces: [workspace] });
