import { required } from "../../../core/util/collections.ts";
import { sha256 } from "../../../core/util/hash.ts";
import { summaryOf } from "../../../scanner/findings.ts";
import type { SourceFile } from "../../../scanner/input/files.ts";
import { loadSkill } from "../../../scanner/input/load.ts";
import type { ScannedSkill } from "../../../scanner/result.ts";
import { type Input, scanAll } from "../../../scanner/scan.ts";
import type { Version } from "../lifecycle.ts";
import { contentsOf } from "./contents.ts";

function sourceFilesOf(version: Version): SourceFile[] {
  const skipped = (version.skill.source?.skipped ?? []).map(
    ({ path, encoding, content }) => [path, { bytes: Buffer.from(content, encoding) }] as const,
  );
  return [...contentsOf(version), ...skipped].map(([path, { bytes = Buffer.alloc(0) }]) => ({
    path,
    read: async () => bytes,
    hash: async () => sha256(bytes),
  }));
}

/** What `scan` says of these versions side by side, by id. Some findings take two skills. */
export async function scanVersions(versions: Version[]): Promise<Map<string, ScannedSkill>> {
  async function* input(): Input {
    for (const version of versions) {
      const [skillFile, ...others] = sourceFilesOf(version);
      yield await loadSkill(
        { path: version.id, folderName: version.skill.name },
        required(skillFile, "skill file"),
        others,
      );
    }
  }
  return new Map((await scanAll(input())).skills.map((scanned) => [scanned.path, scanned]));
}

export const findingsIn = ({ findings }: ScannedSkill, level: "high" | "medium"): string[] =>
  findings.filter(({ severity }) => severity === level).map(summaryOf);

/** What `scan` blocks, and what it cannot read. */
export const failuresIn = (scanned: ScannedSkill): string[] => [
  ...findingsIn(scanned, "high"),
  ...scanned.unread.map(({ path, message }) => `${path} is ${message}`),
];
