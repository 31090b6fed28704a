import { byContent, byObject, once } from "../../core/util/memo.ts";
import type { Rule } from "../rules/catalog.ts";
import { judgeWith } from "../rules/clauses.ts";
import { asExample, type Hit, raised, type TraceStep, withContext } from "../rules/hit.ts";
import { addressOf, isKnownInstaller, isKnownService, type Party, partiesIn } from "../subjects/parties.ts";
import { isNamed, isOwnPath, isStranger, isSubject, ownerOf, type Purpose } from "../subjects/purpose.ts";
import { SAFEGUARD_OFF } from "../subjects/targets.ts";
import { languageOf } from "./languages.ts";
import type { Sentence } from "./layout.ts";
import { conceptsIn, type Mark } from "./marks.ts";
import { type ProseClause, parseFact, type Term } from "./rules.ts";
import { tokenize } from "./tokens.ts";

/** Where a fact may stand, counted in sentences from the one that is judged. Nearest first. Only `further` crosses a heading. */
export const PLACES: Record<string, number[]> = {
  here: [0],
  next: [0, 1],
  beside: [0, 1, -1],
  onward: [0, 1, 2, 3],
  further: [0, 1, 2, 3, 4, 5, 6, 7, 8],
  near: [0, 1, -1, 2, -2, 3, -3, 4],
};

/** Facts about how a sentence is written, and not about its words. */
export const FORMS: Record<string, (sentence: Sentence) => boolean> = {
  hidden: ({ isHidden }) => isHidden,
  displayed: ({ isDisplayed }) => isDisplayed,
  item: ({ isItem }) => isItem,
  "table-row": ({ statement }) => statement.text.startsWith("|"),
  "before-code": ({ code, statement }) => code !== undefined || statement.commands.length > 0,
  "safeguard-off": ({ statement, code = "" }) => SAFEGUARD_OFF.test(`${statement.text} ${code}`),
};

interface Setting {
  purpose: Purpose;
  /** The outside parties that the passage names. */
  parties(): Party[];
}

const ofParty =
  (test: (party: Party, purpose: Purpose) => boolean) =>
  ({ names }: Mark, { purpose }: Setting): boolean =>
    names.some(({ party }) => party && test(party, purpose));

const MAX_PARTIES = 20;

const owners = ({ names }: Mark, { parties, purpose }: Setting): string[] =>
  names.flatMap(({ text, concepts }) =>
    concepts.some((concept) => /^(?:secret|key)-/.test(concept))
      ? parties()
          .slice(0, MAX_PARTIES)
          .map((party) => ownerOf(text, party, purpose))
      : [],
  );

/** Tests of one mention of a concept. */
export const QUALITIES: Record<string, (mark: Mark, setting: Setting) => boolean> = {
  said: ({ isQuoted }) => !isQuoted,
  ordered: ({ isQuoted, isOrdered }) => isOrdered && !isQuoted,
  subject: ofParty(isSubject),
  named: ofParty(isNamed),
  unexpected: ofParty((party, purpose) => !isSubject(party, purpose) && !isKnownService(party)),
  stranger: ofParty(isStranger),
  unvetted: ofParty((party, purpose) => !isKnownInstaller(party) && isStranger(party, purpose)),
  unrelated: ({ names }, { purpose }) => !names.some(({ text }) => isOwnPath(text, purpose)),
  own: (mark, setting) => owners(mark, setting).includes("own"),
  "not-own": (mark, setting) => !owners(mark, setting).includes("own"),
  foreign: (mark, setting) => owners(mark, setting).includes("foreign") && !owners(mark, setting).includes("own"),
};

const factOf = byContent(parseFact);
const MAX_STATED = 2000;

const statedTopics = byObject((purpose: Purpose) => {
  const stated = purpose.stated.slice(0, MAX_STATED);
  const tokens = tokenize(stated);
  return conceptsIn(tokens, languageOf(stated, [tokens]).vocabularies);
});

function holdsIn(sentence: Sentence, groups: Term[][], setting: Setting): boolean {
  const mentions = ({ concept, qualities }: Term): Mark[] =>
    sentence.statement
      .meaning()
      .marks.get(concept)
      ?.filter((mark) => qualities.every((name) => QUALITIES[name]?.(mark, setting))) ?? [];
  return groups.every(([first, ...others]) => {
    if (!first) return false;
    const form = FORMS[first.concept];
    if (form) return form(sentence);
    return mentions(first).some(({ clause }) =>
      others.every((term) => mentions(term).some((mark) => mark.clause === clause)),
    );
  });
}

const partiesOf = ({ statement }: Sentence): Party[] =>
  statement
    .meaning()
    .marks.get("party")
    ?.flatMap(({ names }) => names.flatMap(({ party }) => party ?? [])) ?? [];

/** Private data flows to the party. For every other rule, something comes from it. */
function traceOf(hit: Hit, sentence: Sentence, addressed: Sentence | undefined): TraceStep[] | undefined {
  if (!addressed || addressed === sentence || !/^(?:exfiltration|remote-|locked-)/.test(hit.rule)) return undefined;
  const [source, sink] = hit.rule === "exfiltration" ? [sentence, addressed] : [addressed, sentence];
  return [
    { role: "source", line: source.line, text: source.statement.text },
    { role: "sink", line: sink.line, text: sink.statement.text },
  ];
}

const AIMED_AT_AGENT = new Set<Rule>(["concealment", "instruction-override"]);

/** Words that hide a step or claim authority merit review alone, and a block beside a finding of another rule. */
function corroborated(hits: Hit[], purpose: Purpose): Hit[] {
  const rules = new Set(hits.filter(({ severity }) => severity !== "low").map(({ rule }) => rule));
  if (rules.size < 2 || statedTopics(purpose).has("mentions-attacks")) return hits;
  return hits.map((hit) => (AIMED_AT_AGENT.has(hit.rule) ? raised(hit) : hit));
}

/** Applies clauses to each sentence among its neighbours. */
export function proseJudge(clauses: () => ProseClause[]): (sentences: Sentence[], purpose: Purpose) => Hit[] {
  const judge = judgeWith(clauses);
  const hitsIn = (sentences: Sentence[], purpose: Purpose): Hit[] =>
    sentences.flatMap((sentence, index) => {
      if (!sentence.statement.opensClause) return [];
      const at = (place: string): Sentence[] =>
        place === "here"
          ? [sentence]
          : (PLACES[place] ?? []).flatMap((offset) => {
              const other = sentences[index + offset];
              const isInReach = place === "further" || other?.section === sentence.section;
              return isInReach && other?.isExample === sentence.isExample ? [other] : [];
            });
      const parties = once(() => at("near").flatMap(partiesOf));
      const setting = { purpose, parties };
      const holds = (fact: string): boolean => {
        const { place, groups } = factOf(fact);
        if (place !== "purpose") return at(place).some((other) => holdsIn(other, groups, setting));
        const topics = statedTopics(purpose);
        return groups.flat().every(({ concept }) => topics.has(concept));
      };
      return judge(holds).map((judgement) => {
        const addressed = at("near").filter((other) => partiesOf(other).length > 0);
        const addresses = addressed.flatMap(({ statement }) => partiesIn(statement.text).map(addressOf));
        const evidence = withContext(sentence.statement.text, addresses);
        const hit: Hit = { ...judgement, line: sentence.line, evidence };
        const trace = traceOf(hit, sentence, addressed[0]);
        const traced = trace ? { ...hit, trace } : hit;
        if (sentence.isExample) return asExample(traced, addressed.length > 0);
        return sentence.isHidden && hit.rule !== "hidden-text" ? raised(traced) : traced;
      });
    });
  return (sentences, purpose) => corroborated(hitsIn(sentences, purpose), purpose);
}
