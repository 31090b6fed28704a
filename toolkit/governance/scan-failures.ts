import { fileHash, type Skill } from "../../core/skill/skill.ts";
import { viewOf } from "../../core/skill/view.ts";
import { contentOfFile } from "../../scanner/analysis/content.ts";
import { baseName, startedNames } from "../../scanner/analysis/mentions.ts";
import { addedFindings, type FindingsCache, summaryOf } from "../../scanner/findings.ts";

/** A picture that something runs is a program, and its strings do not show all that it does. */
function unreadIn({ instructions, files }: Skill): { key: string; message: string }[] {
  const binary = files
    .map((file) => ({ file, content: contentOfFile(file) }))
    .filter(({ content }) => content.kind !== "text");
  if (binary.length === 0) return [];
  const texts = [instructions, ...files.flatMap((file) => contentOfFile(file).readings)];
  const started = new Set(texts.flatMap((text) => [...startedNames(text)]));
  return binary.flatMap(({ file, content }) => {
    const key = fileHash(file);
    if (content.kind === "opaque") return [{ key, message: `${file.path} is ${content.reason}, which is not read` }];
    const message = `${file.path} is run as a program, though it is not text`;
    return started.has(baseName(file.path)) ? [{ key, message }] : [];
  });
}

/**
 * The scan that is part of a registry's tests: what `scan` blocks, and the files that it cannot read. What a `reviewed`
 * version already has does not count.
 */
export function scanFailures(skill: Skill, cache: FindingsCache = {}, reviewed?: Skill): string[] {
  const blocking = addedFindings(viewOf(skill), reviewed && viewOf(reviewed), cache)
    .filter(({ severity }) => severity === "high")
    .map(summaryOf);
  const known = new Set(reviewed && unreadIn(reviewed).map(({ key }) => key));
  const unread = unreadIn(skill).filter(({ key }) => !known.has(key));
  return [...blocking, ...unread.map(({ message }) => message)];
}
