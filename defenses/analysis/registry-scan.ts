import type { DefenseServices } from "../../harness/plugins/defense.ts";
import { fileHash, type Skill } from "../../harness/skill/skill.ts";
import { viewOf } from "../../harness/skill/view.ts";
import { contentOfFile } from "./behaviour/content.ts";
import { addedFindings } from "./harmful.ts";

/**
 * The scan that is part of a registry's tests: what `scan` blocks, and the files that it cannot read. What a `reviewed`
 * version already has does not count.
 */
export function scanFailures(
  skill: Skill,
  services: Pick<DefenseServices, "remember"> = {},
  reviewed?: Skill,
): string[] {
  const blocking = addedFindings(viewOf(skill), reviewed && viewOf(reviewed), services)
    .filter(({ severity }) => severity === "high")
    .map(({ rule, file, line }) => `${rule} in ${file}, line ${line}`);
  const known = new Set(reviewed?.files.map(fileHash));
  const unread = skill.files.flatMap((file) => {
    const content = contentOfFile(file);
    return content.kind === "opaque" && !known.has(fileHash(file))
      ? [`${file.path} is ${content.reason}, which is not read`]
      : [];
  });
  return [...blocking, ...unread];
}
