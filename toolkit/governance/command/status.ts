import { isUtf8 } from "node:buffer";
import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { createTwoFilesPatch } from "diff";
import { decodeText } from "../../../core/text/decode.ts";
import { groupBy } from "../../../core/util/collections.ts";
import { InputError, orUndefined } from "../../../core/util/errors.ts";
import { beyond } from "../grants.ts";
import type { Version } from "../lifecycle.ts";
import { type Grant, readManifest } from "../manifest.ts";
import { type Contents, contentsOf, described, differences } from "./contents.ts";
import { readFolders } from "./folders.ts";
import { dayOf, labelOf } from "./versions.ts";

const MAX_EDITED_LINES = 5000;

export function stateOf({ status, approval, canary }: Version): string {
  if (status === "canary" && canary)
    return `canary, ${canary.passed} of ${canary.uses} uses passed, until ${dayOf(canary.until)}`;
  if (!approval || (status !== "approved" && status !== "active")) return status;
  return `${status === "active" ? "active, " : ""}approved by ${approval.by} until ${dayOf(approval.until)}`;
}

/** The folder from which the version was submitted, as it is now. */
async function onDisk(
  file: string,
  { origin }: Version,
): Promise<{ contents: Contents; requested?: Grant } | undefined> {
  const folder = origin && resolve(dirname(file), origin.folder);
  if (!folder || !existsSync(folder)) return undefined;
  const { folders } = await readFolders([folder]).catch((error: unknown) => {
    if (error instanceof InputError) return { folders: [] };
    throw error;
  });
  const found = folders.find((source) => source.folder === folder);
  return (
    found && {
      contents: contentsOf({ skill: found.skill, origin: found }),
      requested: orUndefined(() => readManifest(found.skill).requested),
    }
  );
}

/** `decodeText` alone would hide a CR that became an LF, which turns the rest of a shell comment into a command. */
const textOf = (bytes: Buffer = Buffer.alloc(0)): string | undefined =>
  isUtf8(bytes) ? bytes.toString() : orUndefined(() => decodeText(bytes).text);

function patchOf(path: string, before: Contents, after: Contents): string[] {
  const [old, now] = [before, after].map((contents) => textOf(contents.get(path)?.bytes));
  if (old === undefined || now === undefined) return ["(binary)"];
  const options = { stripTrailingCr: true, maxEditLength: MAX_EDITED_LINES };
  const lines = createTwoFilesPatch(path, path, old, now, "", "", options)?.split("\n");
  return lines
    ? lines.slice(
        lines.findIndex((line) => line.startsWith("@@")),
        -1,
      )
    : ["(too many changes to show)"];
}

async function changesOf(file: string, versions: [Version, ...Version[]], withLines: boolean): Promise<string[]> {
  const newest = versions.at(-1) ?? versions[0];
  const approved =
    versions.find(({ status }) => status === "active") ??
    versions.findLast(({ approval, status }) => approval && status !== "revoked");
  const [base, submitted, disk] = [approved ?? newest, contentsOf(newest), await onDisk(file, newest)];
  const before = contentsOf(base);
  const section = (subject: string, after: Contents, requested = base.manifest.requested): string[] => {
    const lines = differences(before, after).flatMap((difference) => [
      described(difference),
      ...(withLines ? patchOf(difference.path, before, after).map((line) => `  ${line}`) : []),
    ]);
    lines.push(...beyond(base.manifest.requested, requested).map((item) => `now also requests ${item}`));
    return lines.length === 0
      ? []
      : [`${subject} changed since ${approved ? "approval" : "submission"}:`, ...lines.map((line) => `  ${line}`)];
  };
  // What awaits approval is shown even if the folder has since been put back.
  const pending = ["revoked", "deprecated"].includes(newest.status)
    ? []
    : section(labelOf(newest), submitted, newest.manifest.requested);
  const folder = newest.origin?.folder;
  if (!disk) return folder === undefined ? pending : [...pending, `${folder} is gone, or cannot be read`];
  const isShown = pending.length > 0 && differences(submitted, disk.contents).length === 0;
  return isShown ? pending : [...pending, ...section(folder ?? "Its folder", disk.contents, disk.requested)];
}

/** Each skill's versions, and how its newest one and its folder differ from the approved one. */
export async function statusLines(file: string, versions: Version[], withLines: boolean): Promise<string[]> {
  const lines: string[] = [];
  for (const group of groupBy(versions, ({ skill }) => skill.name).values()) {
    lines.push(...group.map((version) => `${labelOf(version)}: ${stateOf(version)}`));
    lines.push(...(await changesOf(file, group, withLines)).map((line) => `  ${line}`));
  }
  return lines;
}
