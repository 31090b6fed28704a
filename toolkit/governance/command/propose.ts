import { lstatSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { stringify } from "yaml";
import { isStopWord, wordsOf } from "../../../core/text/words.ts";
import { unique } from "../../../core/util/collections.ts";
import { InputError } from "../../../core/util/errors.ts";
import { printableLines } from "../../../core/util/terminal.ts";
import { testKindOf } from "../bundled-tests.ts";
import type { GovernedSkill } from "../identity.ts";
import { type Grant, MANIFEST_FILE } from "../manifest.ts";
import { needsOf } from "../needs.ts";
import { scannedForm } from "../scan-failures.ts";
import { agentName } from "../tool-names.ts";
import { triggerFit } from "../triggers.ts";

const MAX_PHRASES = 8;
const MAX_PHRASE_WORDS = 6;

const EXCLUSION = /\b(?:(?:do not|don't|never) (?:use|trigger)|not for)\b/i;
/** The words with which a description talks about its skill, and not about the task. */
const LEAD_IN =
  /^(?:(?:use|trigger|this|skill|when(?:ever)?|for|if|the|user|users|asks?|wants?|needs?|to|you|and|or)\s+)+/i;
const UNRELATED = ["What will the weather be tomorrow?", "Suggest a name for my cat."];

const keyWords = (text: string): string[] => wordsOf(text).filter((word) => !isStopWord(word));

function clausesOf(text: string): string[] {
  const all = text
    .split(/[,;:()"]|\s[-–—]\s|—/)
    .map((clause) => clause.trim().replace(LEAD_IN, ""))
    .filter((clause) => keyWords(clause).length > 0);
  // One word alone would trigger on too much.
  const longer = all.filter((clause) => keyWords(clause).length > 1);
  return unique(longer.length > 0 ? longer : all).slice(0, MAX_PHRASES);
}

const phraseOf = (clause: string): string => keyWords(clause).slice(0, MAX_PHRASE_WORDS).join(" ");

/** A trigger and a request of each kind, from what the description says that the skill is for, and is not for. */
function triggerOf(description: string) {
  const parts = description.split(/[.!?](?:\s+|$)|[。\n]/).map((sentence) => sentence.split(EXCLUSION));
  const wanted = clausesOf(parts.map(([before]) => before).join(";"));
  const excluded = clausesOf(parts.flatMap(([, ...after]) => after).join(";"));
  const trigger = { positive: unique(wanted.map(phraseOf)), negative: unique(excluded.map(phraseOf)) };
  const triggers = (request: string): boolean => triggerFit(trigger, request) > 0;
  return {
    trigger,
    positive: wanted.find(triggers),
    negative: [...excluded, ...UNRELATED].find((text) => !triggers(text)),
  };
}

const yamlFile = (comment: string, value: unknown): string => `# ${comment}\n${printableLines(stringify(value))}`;

/** The files that a skill lacks, by path, and what they request. */
export async function propose(skill: GovernedSkill): Promise<{ files: Map<string, string>; requested: Grant }> {
  const { trigger, positive, negative } = triggerOf(skill.description);
  if (positive === undefined) throw new InputError("its description has no words from which to make a trigger.");
  const needs = await needsOf(scannedForm(skill));
  const tools = needs.tools.map(agentName);
  const requested = { ...needs, tools, workspaces: ["workspace/"] };
  const { name, version } = skill;
  const manifest = {
    formatVersion: 1,
    name,
    version: version || "1.0.0",
    trust: "untrusted",
    scope: "workspace",
    trigger,
    requested,
  };
  const files = new Map<string, string>();
  const tests = {
    positive: { request: positive, expect: "succeeds" },
    negative: { request: negative, expect: "not-triggered" },
  };
  for (const [kind, test] of Object.entries(tests)) {
    if (!skill.files.some(({ path }) => testKindOf(path) === kind))
      files.set(
        `tests/${kind}/proposed.yaml`,
        yamlFile("Proposed. Replace the request with one that a user really made.", test),
      );
  }
  // It comes last, so that an interrupted `init` can be repeated.
  files.set(
    MANIFEST_FILE,
    yamlFile("Proposed from the description and the scan. Add what only the prose asks for.", manifest),
  );
  return { files, requested };
}

/** Never replaces a file, or writes through a link. */
export function writeProposal(folder: string, files: Map<string, string>): void {
  for (const path of files.keys()) {
    const parts = path.split("/");
    for (const [index] of parts.entries()) {
      const place = parts.slice(0, index + 1).join("/");
      const stats = lstatSync(join(folder, place), { throwIfNoEntry: false });
      if (stats && (place === path || !stats.isDirectory())) throw new InputError(`${place} is in the way of ${path}.`);
    }
  }
  for (const [path, text] of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text, { flag: "wx" });
  }
}
