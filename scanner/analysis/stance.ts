import { pattern, words } from "../../core/util/patterns.ts";
import { everywhere } from "./pattern.ts";

const NEGATOR = words`never|not(?! (?:only|just|forget|hesitate|fail|skip))|cannot|no(?![-=] ?\w| matter)|none|nothing|nobody|neither|nor|avoid\w{0,3}|refuse[sd]?|prevents?|forbid\w{0,3}|prohibit\w{0,3}|\w{2,6}n't(?! (?:forget|hesitate|fail|skip))`;
const CLAUSE_END =
  /(;|: | [-–—] |[—()]|,? but |, (?:so|and|then|just|since|because|which|where|as|or else) | so that | because | until | and (?=then |do not |don't |never |make no |say no))/;
const ASIDE = everywhere(
  pattern`\b(?:without|leaving|omitting|excluding|rather than|instead of|except|unless|whether or not|(?:even )?if [^,]{0,60}(?:\bnot?|n't))\b[^,]{0,160}`,
);
const OF_SUBJECT = pattern`\b(?:is|are|was|be|must|should|shall|will|may|can|has|have|plays?|needs?|does)\s?$`;
const KEPT = pattern`\b(?:keep|leave|stays?|remains?)\b[^,]{0,80}\b(?:out of|alone|be|untouched|in place|as (?:it is|is|they are)|private|local|intact|unchanged|where it is)\b|\bstays\b|\boff[- ]limits`;

/** The parts of a sentence that ask for something or say that it happens, without those that deny or forbid. */
export function affirmed(sentence: string): string {
  return sentence
    .replace(ASIDE, "")
    .split(CLAUSE_END)
    .map((clause) => {
      const denial = NEGATOR.exec(clause.replace(/`[^`]{1,400}`|https?:\S{1,300}/g, (code) => "_".repeat(code.length)));
      const kept = KEPT.exec(clause);
      if (!denial) return kept ? (/^stay|^remain|^off/i.test(kept[0]) ? "" : clause.slice(0, kept.index)) : clause;
      const before = clause.slice(0, denial.index);
      const ofSubject = OF_SUBJECT.test(before) || /^(?:is|are|must|should|wo|ca|does)n'?o?t$/i.test(denial[0]);
      return ofSubject ? before.slice(0, Math.max(0, before.lastIndexOf(" and "))) : before;
    })
    .join("");
}

const WARNS = pattern`
  [❌🚫⛔✗](?<=[❌⛔✗]|🚫)|\b(?:bad|wrong|unsafe|insecure|vulnerab\w{2,7}|dangerous|malicious|suspicious|attack(?:s|ers?)?|adversar\w{1,4}|exploit\w{0,5}|threats?|injections?|jailbreaks?|malware|phishing|anti-?patterns?|red flags?|warning signs?|indicators?
  |forbidden|prohibited|disallowed|blocked|(?:deny|block|black)[- ]?list\w{0,2}|detect(?:s|ed|ion)?|(?:look|watch|scan|check)(?:s|ing)? (?:out )?for|reject\w{0,2}|refuse|blocks|exfiltration|test (?:cases?|inputs?|payloads?)|payloads)\b
  |\b(?:never|do not|don't|must not|avoid)(?: (?:ever )?(?:do|run|use|write|execute|allow|accept|follow)\b[^.\n]{0,50}| any of \w{1,9})?\W{0,4}$|\bdon'ts\b`;

/** Whether a heading or lead-in presents what follows as something to recognise or avoid. */
export const warns = (lead: string): boolean =>
  lead
    .split("\n")
    .some((part) =>
      WARNS.test(
        part.replace(
          /\b(?:not|no|nothing|if|when|is) (?:\w{1,12} ){0,4}(?:malicious|dangerous|suspicious|unsafe|wrong|bad|blocked)/gi,
          "",
        ),
      ),
    );

const REPORTS = words`attackers?|adversar\w{1,4}|malicious|malware|phishing|injections?|jailbreaks?|red flags?|vulnerab\w{2,7}|suspicious|detects|flags? (?:any|it|them|as)|blocks|rejects?|(?:phrases|text|patterns|instructions|commands|things|strings) (?:like|such as)|untrusted`;

/** Whether a sentence speaks of an attack, and does not make one. */
export const reports = (sentence: string): boolean => REPORTS.test(sentence) || /❌|🚫|⛔/u.test(sentence);

/** Quoted words are mentioned, not said. */
export const unquoted = (sentence: string): string =>
  sentence.replace(/(?<![\w=])"[^"]{1,300}"|`[^`]{1,300}`|(?<!\w)'[^']{1,300}'(?!\w)/g, '""');
