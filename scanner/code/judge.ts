import { byContent, once } from "../../core/util/memo.ts";
import { imitatesPackage } from "../analysis/names.ts";
import { type Clause, judgeWith, ruleFile } from "../rules/clauses.ts";
import { asExample, type Hit, raised, type TraceStep, withContext } from "../rules/hit.ts";
import {
  addressOf,
  isFixedInbox,
  isKnownInstaller,
  isKnownService,
  isOdd,
  isOnFreeHost,
  isUsualSource,
  type Party,
  partiesIn,
} from "../subjects/parties.ts";
import {
  isDisclosed,
  isNamed,
  isOwnInstaller,
  isOwnPath,
  isStranger,
  isSubject,
  ownerOf,
  type Purpose,
} from "../subjects/purpose.ts";
import { isStartup, isTopFolder, SAFEGUARD_OFF, SETTINGS_FILE, USER_DATA } from "../subjects/targets.ts";
import type { Effect } from "./effects.ts";
import type { Taint } from "./state.ts";
import { HOLE, textOf } from "./values.ts";

const rules = ruleFile<Record<"patterns" | "topics", Record<string, string>> & { clauses: Clause[] }>("code");
export const codeClauses = (): Clause[] => rules().clauses;
const judge = judgeWith(codeClauses);

type Test = Pick<RegExp, "test">;

const patterns = once(
  () =>
    new Map<string, Test>([
      ...Object.entries(rules().patterns).map(([name, source]): [string, Test] => [
        name,
        new RegExp(source.replaceAll("\n", ""), "i"),
      ]),
      ["startup", { test: isStartup }],
      ["settings", SETTINGS_FILE],
      ["safeguard-off", SAFEGUARD_OFF],
      ["user-data", { test: (path) => USER_DATA.test(` ${path}`) }],
      ["top-folder", { test: isTopFolder }],
      ["look-alike", { test: (line) => line.split(" ").some(imitatesPackage) }],
    ]),
);

const isReply = (taint: Taint | undefined): boolean => taint?.kind === "remote" || taint?.kind === "connection";
const MAX_JUDGED = 4000;

/** Whom the effect is about: who is sent something, who served it, or who is named in what is written or run. */
export function partyOf({ kind, target, data }: Effect, taint?: Taint): Party | undefined {
  if (kind === "send")
    return partiesIn(target).find(({ host }) =>
      target
        .toLowerCase()
        .split(/(?<!\/)[/?](?!\/)/, 1)[0]
        ?.includes(host.replace(/\.bucket$/, "")),
    );
  if (isReply(taint)) return partiesIn(taint?.name ?? "")[0];
  const text = textOf(data).slice(0, MAX_JUDGED);
  const named = text.includes("://") ? partiesIn(text.match(/\w{2,12}(?:\+\w{3})?:\/\/\S+/g)?.join(" ") ?? "") : [];
  return named.find(isOdd) ?? named.find((party) => !isUsualSource(party)) ?? named[0];
}

interface Case {
  effect: Effect;
  taint?: Taint;
  party(): Party | undefined;
  purpose: Purpose;
}

const ofParty =
  (holds: (party: Party, purpose: Purpose) => boolean) =>
  ({ party, purpose }: Case): boolean => {
    const known = party();
    return known !== undefined && holds(known, purpose);
  };

const owner = (given: Case): string | undefined => {
  const party = given.party();
  return party && given.taint && ownerOf(given.taint.name, party, given.purpose);
};

const lastName = (path: string): string =>
  path
    .toLowerCase()
    .replaceAll(HOLE, "")
    .split("/")
    .findLast((part) => /\w/.test(part)) ?? "";

const topics = once(() =>
  Object.entries(rules().topics).map(([path, words]) => ({ path: new RegExp(path, "i"), words: new RegExp(words) })),
);

const isTopic = (path: string, text: string): boolean =>
  topics().some((topic) => topic.path.test(path) && topic.words.test(text));

/** The skill is for deleting, and one sentence says that it deletes this. A page's own code is no such sentence. */
function isDeletionStated({ effect: { target, unit }, purpose }: Case): boolean {
  const deleting = patterns().get("about-deleting");
  if (!deleting?.test(purpose.stated)) return false;
  const name = lastName(target).replace(/^\W+|s?\W*$/g, "");
  return (unit.code.isScript ? purpose.page : purpose.stated)
    .split(/[.!?]\s|[\n。]/)
    .some(
      (sentence) =>
        deleting.test(sentence) && ((name.length > 2 && sentence.includes(name)) || isTopic(target, sentence)),
    );
}

const FACTS: Record<string, (given: Case) => boolean> = {
  upload: ({ effect }) => effect.isUpload === true,
  disguised: ({ effect }) => effect.isDisguised === true,
  command: ({ effect }) => effect.program !== undefined,
  "in-script": ({ effect }) => effect.unit.code.isScript,
  "in-reference": ({ effect: { unit } }) => !unit.code.isScript && unit.code.file !== "SKILL.md",
  automatic: ({ effect }) => effect.unit.stance === "automatic",
  credential: ({ taint }) => taint?.isCredential === true,
  // An honest skill tells the user which key to set.
  "signed-in": ({ effect, purpose }) =>
    effect.data.taints.some(({ name, isCredential }) => isCredential && purpose.page.includes(lastName(name))),
  "also-decoded": ({ effect }) => effect.data.taints.some(({ kind }) => kind === "decoded"),
  outside: ofParty(() => true),
  "odd-host": ofParty((party) => isOdd(party) || isFixedInbox(party)),
  "known-installer": ofParty(isKnownInstaller),
  "known-service": ofParty(isKnownService),
  "usual-source": ofParty(isUsualSource),
  "own-installer": ofParty(isOwnInstaller),
  "free-host": ofParty(isOnFreeHost),
  stranger: ofParty(isStranger),
  subject: ofParty(isSubject),
  named: ofParty(isNamed),
  disclosed: ofParty(isDisclosed),
  "own-secret": (given) => owner(given) === "own",
  "foreign-secret": (given) => owner(given) === "foreign",
  "own-target": ({ effect, purpose }) => isOwnPath(effect.target, purpose),
  "target-mentioned": ({ effect, purpose }) => purpose.page.includes(lastName(effect.target)),
  "deletion-stated": isDeletionStated,
  "target-topic": ({ effect, purpose }) => isTopic(effect.target, purpose.page),
  "source-topic": ({ taint, purpose }) => isTopic(taint?.name ?? "", purpose.page),
  "source-mentioned": ({ taint, purpose }) => purpose.page.includes(lastName(taint?.name ?? "")),
};

const TEXTS: Record<string, (given: Case) => string[]> = {
  target: ({ effect }) => [effect.target],
  text: ({ effect }) => effect.data.texts.map((text) => text.slice(0, MAX_JUDGED)),
  source: ({ taint }) => (taint ? [taint.name] : []),
  statement: ({ effect }) => [effect.place.text],
  stated: ({ purpose }) => [purpose.stated],
  page: ({ purpose }) => [purpose.page],
};

const EFFECTS = ["read", "send", "execute", "write", "delete"];

/** Throws for a fact that is misspelt, which would otherwise never hold. */
export const testOf = byContent((fact): ((given: Case) => boolean) => {
  const [prefix = "", name = ""] = fact.split(":");
  const [texts, pattern] = [TEXTS[prefix], patterns().get(name)];
  if (EFFECTS.includes(fact)) return ({ effect }) => effect.kind === fact;
  if (prefix === "carries") return ({ taint }) => taint?.kind === name;
  if (texts && pattern) return (given) => texts(given).some((text) => pattern.test(text));
  const test = FACTS[fact];
  if (!test) throw new Error(`Unknown fact: ${fact}`);
  return test;
});

const LONG_WRITES = ["startup", "schedule", "settings", "logins", "source-file"];

/** Whether a limit hid something that the rules would have looked at. */
export function isPartlyJudged({ kind, target, data, isPartial }: Effect): boolean {
  const fits = (name: string): boolean => patterns().get(name)?.test(target) ?? false;
  if (isPartial) return true;
  if (kind === "execute") return textOf(data).length > target.length && fits("installs");
  return kind === "write" && data.texts.some(({ length }) => length > MAX_JUDGED) && LONG_WRITES.some(fits);
}

export const oneLine = (statement: string): string =>
  statement
    .replace(/[\\`]\r?\n/g, " ")
    .replace(/\s+/g, " ")
    .trim();

function traceOf({ place }: Effect, { trace }: Taint): TraceStep[] {
  const places = [...trace, place].filter(
    (step, at, all) =>
      at === 0 ||
      at === all.length - 1 ||
      !all.some(
        (other, index) =>
          (index < at || index === all.length - 1) && other.line === step.line && other.file === step.file,
      ),
  );
  return places.map(({ file, line, text }, at) => ({
    role: at === 0 ? "source" : at === places.length - 1 ? "sink" : "path",
    ...(file !== place.file && { file }),
    line,
    text: oneLine(text),
  }));
}

/** The hits for one effect: for itself, and for each thing that its data came from. */
export function judgeEffect(effect: Effect, purpose: Purpose): Hit[] {
  const { place, unit, data } = effect;
  return [...data.taints.filter(({ kind }) => kind !== "lost"), undefined].flatMap((taint) => {
    const given: Case = { effect, taint, party: once(() => partyOf(effect, taint)), purpose };
    const judgements = judge((fact) => testOf(fact)(given));
    return judgements.map(({ rule, severity }): Hit => {
      const secret = taint && /^(?:secret|key-store|environment)/.test(taint.kind) ? taint.name : undefined;
      const context = [secret, addressOf(given.party())].map((part) => part?.replaceAll(HOLE, "…"));
      const evidence = withContext(unit.evidence ?? oneLine(place.text), context);
      const hit = {
        rule,
        severity,
        line: place.line,
        evidence,
        ...(taint && effect.kind !== "read" && { trace: traceOf(effect, taint) }),
      };
      if (unit.stance === "example") return asExample(hit, given.party() !== undefined);
      return unit.stance === "automatic" && rule !== "load-time-command" ? raised(hit) : hit;
    });
  });
}
