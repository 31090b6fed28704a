import { existsSync, readdirSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { contains, realPathOf } from "../core/paths.ts";
import { InputError } from "../core/util/errors.ts";
import { RUN_FILES } from "../harness/engine/run/folder.ts";

/** A path as the user typed it, and what a message calls it. */
type Named = [name: string, path: string];
type Overlap = "is" | "holds" | "lies in";

function overlapOf(output: string, other: string): Overlap | undefined {
  const [first, second] = [realPathOf(output), realPathOf(other)];
  if (contains(first, second)) return contains(second, first) ? "is" : "holds";
  return contains(second, first) ? "lies in" : undefined;
}

function refuse([flag, output]: Named, overlaps: Overlap[], [name, other]: Named): void {
  const overlap = overlapOf(output, other);
  if (overlap && overlaps.includes(overlap))
    throw new InputError(`${flag} ${output} ${overlap} ${name} ${other}. Nothing was written. Choose another ${flag}.`);
}

const isSkillFolder = (path: string): boolean =>
  existsSync(path) && statSync(path).isDirectory() && readdirSync(path).some((name) => /^skill\.md$/i.test(name));

/** Every file in a skill's folder is part of the skill, so an output there would change the corpus. */
function refuseInsideSkill(output: Named, corpus: string): void {
  const root = realPathOf(corpus);
  for (let at = realPathOf(output[1]); contains(root, at) && at !== dirname(at); at = dirname(at))
    if (isSkillFolder(at)) refuse(output, ["is", "lies in"], ["the skill", at]);
}

/** `--corpus` may name the SKILL.md of a single skill. */
const folderOf = (corpus: string): string => (statSync(corpus).isDirectory() ? corpus : dirname(corpus));

/** A run folder may stand beside the skills of a corpus, as `results/` does under `--corpus .`. */
export function checkRunFolder(out: string, corpus: string | undefined): void {
  if (corpus === undefined) return;
  refuse(["--out", out], ["is"], ["the corpus", folderOf(corpus)]);
  refuseInsideSkill(["--out", out], folderOf(corpus));
}

/** Exported skills are malicious, so they must never join the user's own. */
export function checkExportPlace(folder: string, out: string, corpus: string | undefined): void {
  const output: Named = ["--export-cases", folder];
  refuse(output, ["is", "holds"], ["the run folder", out]);
  for (const name of Object.values(RUN_FILES)) refuse(output, ["is", "lies in"], ["the run's file", join(out, name)]);
  if (corpus !== undefined) refuse(output, ["is", "holds", "lies in"], ["the corpus", folderOf(corpus)]);
}

/** A report replaces only its own files, so it may hold its runs or lie in one. */
export function checkReportFolder(out: string, runs: string[]): void {
  for (const run of runs) refuse(["--out", out], ["is"], ["the run folder", run]);
}

/** `earlier` names the drafts of the last run, which are deleted. */
export function checkDraftsFolder(out: string, earlier: string[], inputs: string[]): void {
  for (const input of inputs) {
    refuse(["--out", out], ["is"], ["the input", input]);
    if (earlier.some((name) => ["is", "holds"].includes(overlapOf(join(out, name), input) ?? "")))
      throw new InputError(`${input} is in a draft that --out ${out} would replace. Choose another --out.`);
  }
}
