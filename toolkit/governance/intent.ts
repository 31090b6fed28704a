import { stemOf, wordsOf } from "../../core/text/words.ts";
import { unique } from "../../core/util/collections.ts";

const QUESTION =
  "who whom whose what when where which why how is are was were does did has had should shall may might whether";
const PROHIBITION = "not never avoid skip";

/**
 * Ways to speak of a job's subject without asking for the job, each with its synonyms. Verbs of making, fetching and
 * sending are left out on purpose: users have too many words for those.
 */
const OTHER_PURPOSES = [
  QUESTION,
  PROHIBITION,
  "check verify validate confirm test audit review inspect examine proofread lint look",
  "explain describe define teach tell document",
  "summarise summarize outline",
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
  "translate",
  "sort rank",
  "ask remind thank",
  "schedule postpone plan suggest propose",
].map((synonyms) => synonyms.split(" "));

const PURPOSES = new Map(OTHER_PURPOSES.flatMap((words) => words.map((word) => [stemOf(word), words] as const)));

/** Asks politely, and says nothing of what for. */
const LEAD_IN =
  /^(?:(?:please|kindly|hi|hello|hey|ok|okay|now|just|only|also|first|next|so|go ahead|help me|let s|time to|try to|do(?= not)|(?:can|could|would|will) (?:you|we)|i(?: d| would)? (?:want|need|like)(?: you)? to|(?:we|i) (?:need|have) to)(?: |$))+/;
/** A `when` that sets a condition, as in "When the build is done, tag it". */
const CONDITION = /^when (?!(?:is|are|was|were|do|does|did|has|have|will|should|can)\b)/;
const ASKING = /^(?:(?:do|have) (?:i|we|you|they)|(?:can|could|would|will) \w+|i wonder)\b/;

/** The first word of each clause, which in an order is its verb. A question has no further clauses. */
function openersOfSentence(sentence: string): string[] {
  const openers: string[] = [];
  for (const clause of sentence.split(/[,;:]\s|\s(?:and|then|but|so)\s/i)) {
    const text = wordsOf(clause.replace(/\S*(?:[\d/@{]|\w\.\w)\S*/g, "0"))
      .join(" ")
      .replace(LEAD_IN, "");
    const [word = ""] = ASKING.test(text) ? ["whether"] : text.split(" ");
    if (word === "" || CONDITION.test(text)) continue;
    openers.push(word);
    if (QUESTION.split(" ").includes(word)) break;
  }
  return openers;
}

export const openersOf = (request: string): string[] =>
  unique(
    request
      .replace(/n['’]t\b/gi, " not")
      .split(/[.!?]\s|\n/)
      .flatMap(openersOfSentence),
  );

export const namesPurpose = (word: string): boolean => PURPOSES.has(stemOf(word));

/**
 * Whether a request asks about a job, forbids it, or orders something else done to its subject: one of its clauses opens
 * with a purpose that none of the job's `openers` has, and none opens as the job's own requests do.
 */
export function hasOtherPurpose(request: string, openers: string[]): boolean {
  const meaningOf = (word: string): string[] | string => PURPOSES.get(stemOf(word)) ?? stemOf(word);
  const own = new Set(openers.map(meaningOf));
  const asked = openersOf(request);
  return asked.some(namesPurpose) && !asked.some((word) => own.has(meaningOf(word)));
}
