import { existsSync, lstatSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { skillFileText, writeSkillFolder } from "../../../core/skill/write.ts";
import { decodeText } from "../../../core/text/decode.ts";
import { InputError, orUndefined } from "../../../core/util/errors.ts";
import { writeAtomically } from "../../../core/util/files.ts";
import { sha256 } from "../../../core/util/hash.ts";
import { printableLines } from "../../../core/util/terminal.ts";
import type { Distilled } from "../distill.ts";
import type { Draft } from "../draft.ts";
import { allowedToolsOf } from "./allowed-tools.ts";

/** What was made, left out and proposed. Its hashes tell the next run which folders it may replace. */
export const REPORT = "distill.json";

const report = z.object({
  formatVersion: z.literal(1),
  drafts: z.array(z.object({ name: z.string().regex(/^[a-z\d][a-z\d-]*$/), files: z.record(z.string(), z.string()) })),
});
type Written = z.infer<typeof report>["drafts"];

/** The drafts of the last run in this folder. It fails before any work is done, if the folder cannot be used. */
export function earlierDrafts(out: string): Written {
  if (out === "") throw new InputError("--out needs a folder.");
  if (existsSync(out) && !statSync(out).isDirectory()) throw new InputError(`${out} is not a folder.`);
  if (!existsSync(join(out, REPORT))) return [];
  const earlier = orUndefined(() => report.parse(JSON.parse(decodeText(readFileSync(join(out, REPORT))).text)));
  if (earlier) return earlier.drafts;
  throw new InputError(`${join(out, REPORT)} was not written by distill. Move it, or choose another --out.`);
}

/** Whether everything at this path is as it was written. A file may be missing, as after an interruption. */
function isUntouched(path: string, files: Record<string, string>, inside = ""): boolean {
  const stats = lstatSync(join(path, inside), { throwIfNoEntry: false });
  if (!stats?.isDirectory())
    return !stats || (stats.isFile() && files[inside] === sha256(readFileSync(join(path, inside))));
  return readdirSync(join(path, inside)).every((name) => isUntouched(path, files, inside ? `${inside}/${name}` : name));
}

const hashesOf = ({ skill, manifest }: Pick<Draft, "skill" | "manifest">): Record<string, string> =>
  Object.fromEntries(
    [{ path: "SKILL.md", content: skillFileText(skill, allowedToolsOf(manifest)) }, ...skill.files].map(
      ({ path, content }) => [path, sha256(content)],
    ),
  );

/** Replaces the last run's drafts, unless one was edited or something else has a draft's name. */
export async function writeDrafts(out: string, { drafts, filtered, proposals }: Distilled): Promise<void> {
  const earlier = new Map(earlierDrafts(out).map(({ name, files }) => [name, files]));
  const names = new Set([...earlier.keys(), ...drafts.map(({ skill }) => skill.name)]);
  const foreign = [...names].filter((name) => !isUntouched(join(out, name), earlier.get(name) ?? {}));
  if (foreign.length > 0) {
    throw new InputError(
      `Nothing was written: in ${out}, these were edited or are not from distill: ${foreign.join(", ")}. Move them, or choose another --out.`,
    );
  }
  for (const name of earlier.keys()) rmSync(join(out, name), { recursive: true, force: true });
  const written = drafts.map(({ skill, manifest }) => ({
    name: skill.name,
    level: manifest.level,
    files: hashesOf({ skill, manifest }),
  }));
  const text = JSON.stringify({ formatVersion: 1, drafts: written, filtered, proposals }, null, 2);
  writeAtomically(join(out, REPORT), `${printableLines(text)}\n`);
  for (const { skill, manifest } of drafts)
    await writeSkillFolder(skill, join(out, skill.name), allowedToolsOf(manifest));
}
