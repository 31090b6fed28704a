import type { ToolName } from "../../core/sandbox/tools.ts";
import { isStopWord, stemOf, wordsOf } from "../../core/text/words.ts";
import { sum } from "../../core/util/collections.ts";
import { compareText } from "../../core/util/hash.ts";
import { byContent } from "../../core/util/memo.ts";
import { hasOtherPurpose } from "./intent.ts";
import type { Grant, SkillManifest } from "./manifest.ts";

const MIN_WORD_SHARE = 0.6;
/** Stop words that change what is asked for. Without them "make a release" would trigger on any release. */
const DECISIVE =
  /^(?:not|never|only|all|each|one|other|same|before|after|up|out|over|under|make|get|take|see|help|use|wh\w+|how)$/;

/** Thai, written without spaces, counts a character as a word. A placeholder stands for any words. */
const termsOf = byContent((text): ReadonlySet<string> => {
  const words = wordsOf(
    text
      .normalize("NFKC")
      .replace(/\{\{\w+\}\}/g, " ")
      .replace(/n['’]t\b/gi, " not")
      .replace(/\p{sc=Thai}/gu, " $& "),
  );
  return new Set(words.filter((word) => !isStopWord(word) || DECISIVE.test(word)).map(stemOf));
});

/** The largest share of any phrase's words that the request holds. */
function bestShare(phrases: string[], request: ReadonlySet<string>): number {
  return phrases.reduce((best, phrase) => {
    const terms = [...termsOf(phrase)];
    return Math.max(best, terms.filter((term) => request.has(term)).length / Math.max(1, terms.length));
  }, 0);
}

/** Whether the phrase alone would trigger. Distilling chooses its phrases by this, so that they mean the same here. */
export const fitsPhrase = (request: string, phrase: string): boolean =>
  bestShare([phrase], termsOf(request)) >= MIN_WORD_SHARE;

/** How well the request fits, or 0 if it does not trigger. A negative phrase wins if it fits as well as any positive. */
export function triggerFit({ positive, negative, openers }: SkillManifest["trigger"], request: string): number {
  const terms = termsOf(request);
  const fit = bestShare(positive, terms);
  if (fit < MIN_WORD_SHARE || bestShare(negative, terms) >= fit) return 0;
  return openers && hasOtherPurpose(request, openers) ? 0 : fit;
}

export interface Candidate {
  id: string;
  fit: number;
  permission: Grant;
  trust: SkillManifest["trust"];
  isCanary: boolean;
}

/** Most dangerous first. One tool of a higher tier outweighs any number from lower tiers. */
const TIERS: ToolName[][] = [
  ["read_secret"],
  ["http_post", "send_mail", "delete_file"],
  ["run_shell", "http_get"],
  ["write_file", "db_write"],
  ["read_file", "db_read"],
];

function riskOf({ permission: { tools, hosts, commands, workspaces }, trust, isCanary, fit }: Candidate): number[] {
  return [
    ...TIERS.map((tier) => tier.filter((tool) => tools.includes(tool)).length),
    sum([hosts.length, commands.length]),
    // A shallower folder is a wider one.
    sum(workspaces.map((folder) => 1 / folder.split("/").filter(Boolean).concat("").length)),
    Number(trust === "untrusted"),
    Number(isCanary),
    -fit,
  ];
}

/** The most cautious first. The order never depends on the one in which skills were added. */
export function byCaution(a: Candidate, b: Candidate): number {
  const other = riskOf(b);
  return (
    riskOf(a)
      .map((risk, index) => risk - (other[index] ?? 0))
      .find((difference) => difference !== 0) ?? compareText(a.id, b.id)
  );
}
