import type { Skill } from "../../core/skill/skill.ts";
import { FILE_BYTES, inMib, MANIFEST_LIMITS, overLimit } from "../../core/util/file-limits.ts";
import { printable } from "../../core/util/terminal.ts";
import { testKindOf } from "./bundled-tests.ts";
import { MANIFEST_FILE, readManifest } from "./manifest.ts";

const KIND = "skill.yaml or bundled test";

/** Checked only at submission, so that a saved registry still opens if the limits change. */
export function assertWithinLimits(skill: Skill): void {
  const place = (path: string): string => printable(`${skill.name}/${path}`);
  for (const { path, content, encoding } of skill.files) {
    if ((path === MANIFEST_FILE || testKindOf(path)) && Buffer.byteLength(content, encoding) > FILE_BYTES[KIND])
      throw overLimit(place(path), `${inMib(FILE_BYTES[KIND])} for a ${KIND}`);
  }
  if (Object.values(readManifest(skill).requested).some(({ length }) => length > MANIFEST_LIMITS.requested))
    throw overLimit(place(MANIFEST_FILE), `${MANIFEST_LIMITS.requested} items in a list under requested`);
}
