import { readdirSync, statSync } from "node:fs";
import { join, posix } from "node:path";
import { findSkills } from "../../core/skill/find.ts";
import { orUndefined } from "../../core/util/errors.ts";
import type { Notify } from "../../core/util/terminal.ts";
import { type Sample, someOf } from "./sample.ts";

export const PACKAGE = /\.(?:zip|skill)$/i;
const LABEL = /^(?:malicious|benign)$/i;
const CLUTTER = /^(?:\.DS_Store|\._.*|__MACOSX|\.git|\.gitkeep|Thumbs\.db|desktop\.ini)$/;

/** Samples in `ROOT/[SOURCE/]malicious` and `ROOT/[SOURCE/]benign`. */
export async function samplesInFolders(root: string, notify: Notify): Promise<Sample[]> {
  const samples: Sample[] = [];
  const leftOut: string[] = [];
  const statOf = (id: string) => orUndefined(() => statSync(join(root, id)));
  const entriesOf = (id: string): string[] =>
    (orUndefined(() => readdirSync(join(root, id))) ?? [])
      .filter((name) => !CLUTTER.test(name))
      .sort()
      .map((name) => posix.join(id, name));
  const isLabel = (id: string): boolean => LABEL.test(posix.basename(id)) && statOf(id)?.isDirectory() === true;

  /** As a publisher's or a category's folder does. One with a file or a hidden folder of its own is a package. */
  async function onlyGroupsSkills(id: string): Promise<boolean> {
    const isPlainFolder = (entry: string) => statOf(entry)?.isDirectory() && !posix.basename(entry).startsWith(".");
    const entries = entriesOf(id);
    return (
      entries.length > 0 && entries.every(isPlainFolder) && (await findSkills(join(root, id))).locations.length > 0
    );
  }

  async function addAll(folder: string, said: Pick<Sample, "malicious" | "source">): Promise<void> {
    for (const id of entriesOf(folder)) {
      if (statOf(id)?.isFile() && !PACKAGE.test(id)) leftOut.push(id);
      else if (await onlyGroupsSkills(id)) await addAll(id, said);
      else samples.push({ id, path: join(root, id), ...said });
    }
  }

  for (const top of entriesOf(".")) {
    const source = isLabel(top) ? undefined : top;
    for (const id of source === undefined ? [top] : entriesOf(top)) {
      if (isLabel(id)) await addAll(id, { malicious: /malicious$/i.test(id), source });
      else if (statOf(id)?.isDirectory()) leftOut.push(id);
      else if (/\/skill\.md$/i.test(id)) leftOut.push(top);
    }
  }
  if (samples.length > 0 && leftOut.length > 0)
    notify(`Left out, as no folder or package inside "malicious" or "benign": ${someOf(leftOut)}`);
  return samples;
}
