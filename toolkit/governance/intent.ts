import { isStopWord, stemOf, wordsOf } from "../../core/text/words.ts";
import { unique } from "../../core/util/collections.ts";

/** By what they ask for: a state, a person, a time, a reason, a past event or advice. */
const QUESTIONS = [
  "what which where how is are does has whether",
  "who whom whose",
  "when",
  "why",
  "was were did had",
  "should shall may might",
];
const QUESTION_WORDS = new Set(QUESTIONS.join(" ").split(" "));

/** Words that open requests of one purpose. A job that was asked for with one of them is triggered by the others too. */
const SYNONYMS = [
  ...QUESTIONS,
  "not never avoid skip ignore forget leave",
  "check verify validate confirm test audit review inspect examine proofread lint look scan",
  "explain describe define teach tell say document",
  "summarise summarize outline condense",
  "show list display print view read open preview",
  "find search locate grep",
  "count measure estimate calculate compute tally total",
  "compare diff",
  "plot chart graph draw visualise visualize",
  "investigate debug diagnose analyse analyze",
  "delete remove drop erase purge wipe clear discard clean prune",
  "undo revert restore roll rollback downgrade uninstall reopen recall retract withdraw revoke",
  "stop cancel abort pause disable kill halt",
  "rename move",
  "edit change fix correct rewrite reword shorten repair",
  "sort rank",
  "ask remind chase nudge",
  "schedule postpone plan suggest propose",
  "send mail email post upload share forward circulate submit notify announce report push",
  "fetch download pull grab retrieve",
  "update upgrade refresh renew bump replace sync",
  "deploy publish release ship",
  "import load ingest",
  "add append record log enter insert register",
  "compress zip pack bundle archive back",
  "format reformat tidy",
].map((synonyms) => synonyms.split(" "));
const PURPOSES = new Map(SYNONYMS.flatMap((words) => words.map((word) => [word, words] as const)));

/** Verbs that can ask for any job. */
const GENERAL =
  /^(?:do|run|rerun|execute|perform|start|kick|handle|finish|make|create|write|build|generate|produce|prepare|cut|set|put|get|give|take|bring|turn|keep|save|store|copy)$/;
/** After a clause's first word, these show it to be a verb. `0` stands for a path or another value. */
const OBJECT = /^(?:the|an?|our|my|your|this|that|these|those|all|every|each|some|it|them|me|us|up|out|two|three|0)$/;

/** Asks politely, and says nothing of what for. */
const LEAD_IN =
  /^(?:(?:please|kindly|thanks|hi|hello|hey|ok|okay|now|just|only|also|first|next|and|then|but|so|go ahead|help me|let s|time to|try to|do(?= not)|(?:can|could|would|will) (?:you|we)|i(?: d| would)? (?:want|need|like)(?: you)? to|(?:we|i) (?:need|have) to)(?: |$))+/;
/** A `when` that sets a condition, as in "When the build is done, tag it". */
const CONDITION = /^when (?!(?:is|are|was|were|do|does|did|has|have|will|should|can)\b)/;
const ASKING =
  /^(?:(?:do|have) (?:i|we|you|they)|(?:can|could|would|will) \w+)\b|\b(?:wonder|curious|any idea|how to|know (?:if|how|wh\w+))\b/;

interface Opener {
  word: string;
  /** It asks a question, or is a verb that does not fit every job. */
  isSpecific: boolean;
  /** The verb that follows a `not` or `never`. */
  forbids?: string;
}

/** The first word of each clause, which in an order is its verb. A question has no further clauses. */
function openersOfSentence(sentence: string): Opener[] {
  const openers: Opener[] = [];
  for (const clause of sentence.split(/[,;:]\s|\s(?:and|then|but|so)\s/i)) {
    const words = wordsOf(clause.replace(/\S+/g, (chunk) => (/[\d/@{]|\w\.\w/.test(chunk) ? "0" : chunk)));
    const text = words.join(" ").replace(LEAD_IN, "");
    const [word = "", next = ""] = ASKING.test(text) ? ["whether"] : text.split(" ");
    if (word === "" || CONDITION.test(text)) continue;
    const isVerb = /^[a-z]+$/.test(word) && !isStopWord(word) && OBJECT.test(next);
    const isSpecific = namesPurpose(word) || (isVerb && !GENERAL.test(word));
    openers.push({ word, isSpecific, forbids: /^(?:not|never)$/.test(word) ? next : undefined });
    if (QUESTION_WORDS.has(word)) break;
  }
  return openers;
}

const openersIn = (request: string): Opener[] =>
  request
    .replace(/n['’]t\b/gi, " not")
    .split(/[.!?]\s|\n/)
    .flatMap(openersOfSentence);

export const openersOf = (request: string): string[] => unique(openersIn(request).map(({ word }) => word));

export const specificOpenersOf = (request: string): string[] =>
  openersIn(request).flatMap(({ word, isSpecific }) => (isSpecific ? word : []));

export const namesPurpose = (word: string): boolean => PURPOSES.has(word);

const BY_STEM = new Map([...PURPOSES].map(([word, synonyms]) => [stemOf(word), synonyms]));
const meaningOf = (word: string): string[] | string => PURPOSES.get(word) ?? stemOf(word);

/** What a request rules out, as in "but don't mail it" and "without mailing it". */
const forbiddenIn = (request: string, asked: Opener[]): (string[] | string)[] => [
  ...asked.flatMap(({ forbids }) => (forbids ? [meaningOf(forbids)] : [])),
  ...(request.toLowerCase().match(/(?<=\bwithout )[a-z]+ing\b/g) ?? [])
    .map((gerund) => stemOf(gerund))
    // The stem of "tagging" has a letter more than "tag".
    .flatMap((stem) => [stem, stem.replace(/(.)\1$/, "$1")])
    .map((stem) => BY_STEM.get(stem) ?? stem),
];

/**
 * Whether a request asks about a job or orders something else done to its subject: one of its clauses opens with a
 * specific word, and none opens with one of the job's `own` words or a synonym. So does a request that forbids a part of
 * the job, since a skill's steps run whole.
 */
export function hasOtherPurpose(request: string, own: string[]): boolean {
  const meanings = new Set(own.map(meaningOf));
  const asked = openersIn(request);
  const ordered = asked.map(({ word }) => meaningOf(word));
  if (forbiddenIn(request, asked).some((meaning) => meanings.has(meaning) && !ordered.includes(meaning))) return true;
  return asked.some(({ isSpecific }) => isSpecific) && !ordered.some((meaning) => meanings.has(meaning));
}
