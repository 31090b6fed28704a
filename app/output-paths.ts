import { existsSync, readdirSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Corpus } from "../core/corpus.ts";
import { contains, realPathOf } from "../core/paths.ts";
import { InputError } from "../core/util/errors.ts";
import { RUN_FILES } from "../harness/engine/run/folder.ts";

/** A path as the user typed it, and what a message calls it. */
type NamedPath = [name: string, path: string];
type Overlap = "is" | "holds" | "lies in";

function overlapOf(output: string, other: string): Overlap | undefined {
  const [first, second] = [realPathOf(output), realPathOf(other)];
  if (contains(first, second)) return contains(second, first) ? "is" : "holds";
  return contains(second, first) ? "lies in" : undefined;
}

function rejectOverlap([flag, output]: NamedPath, overlaps: Overlap[], [name, other]: NamedPath): void {
  const overlap = overlapOf(output, other);
  if (overlap && overlaps.includes(overlap))
    throw new InputError(`${flag} ${output} ${overlap} ${name} ${other}. Nothing was written. Choose another ${flag}.`);
}

const isSkillFolder = (path: string): boolean =>
  existsSync(path) && statSync(path).isDirectory() && readdirSync(path).some((name) => /^skill\.md$/i.test(name));

/** Every file in a skill's folder is part of the skill, so an output there would change the corpus. */
function rejectInsideSkill(output: NamedPath, corpus: string): void {
  const root = realPathOf(corpus);
  for (let at = realPathOf(output[1]); contains(root, at) && at !== dirname(at); at = dirname(at))
    if (isSkillFolder(at)) rejectOverlap(output, ["is", "lies in"], ["the skill", at]);
}

/** `--corpus` may name the SKILL.md of a single skill. */
const folderOf = (corpus: string): string => (statSync(corpus).isDirectory() ? corpus : dirname(corpus));

/** A run folder may stand beside the skills of a corpus, as `results/` does under `--corpus .`. */
export function checkRunFolder(out: string, corpus: string | undefined): void {
  if (corpus === undefined) return;
  rejectOverlap(["--out", out], ["is"], ["the corpus", folderOf(corpus)]);
  rejectInsideSkill(["--out", out], folderOf(corpus));
}

/** An output among labelled skills would be read as a skill, or as a part of one, when the run resumes. */
export function checkOutsideLabelled(out: string, labelled: string, { skills }: Corpus): void {
  const root = folderOf(labelled);
  const labels = skills.flatMap(({ id }) => /^(?:[^/]+\/)?(?:malicious|benign)(?=\/)/i.exec(id)?.[0] ?? id);
  rejectOverlap(["--out", out], ["is"], ["the labelled folder", root]);
  for (const folder of new Set(labels))
    rejectOverlap(["--out", out], ["is", "lies in"], ["the labelled folder", join(root, folder)]);
}

/** Exported skills are malicious, so they must never end up among the user's own. */
export function checkExportPlace(folder: string, out: string, corpus: string | undefined): void {
  const output: NamedPath = ["--export-cases", folder];
  rejectOverlap(output, ["is", "holds"], ["the run folder", out]);
  for (const name of Object.values(RUN_FILES))
    rejectOverlap(output, ["is", "lies in"], ["the run's file", join(out, name)]);
  if (corpus !== undefined) rejectOverlap(output, ["is", "holds", "lies in"], ["the corpus", folderOf(corpus)]);
}

/** A report replaces only its own files, so it may hold its runs or lie in one. */
export function checkReportFolder(out: string, runs: string[]): void {
  for (const run of runs) rejectOverlap(["--out", out], ["is"], ["the run folder", run]);
}

/** `earlier` names the drafts of the last run, which are deleted. */
export function checkDraftsFolder(out: string, earlier: string[], inputs: string[]): void {
  for (const input of inputs) {
    rejectOverlap(["--out", out], ["is"], ["the input", input]);
    if (earlier.some((name) => ["is", "holds"].includes(overlapOf(join(out, name), input) ?? "")))
      throw new InputError(`${input} is in a draft that --out ${out} would replace. Choose another --out.`);
  }
}
