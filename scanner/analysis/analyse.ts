import type { Skill } from "../../core/skill/skill.ts";
import { groupBy } from "../../core/util/collections.ts";
import { compareText, hashJson, sha256 } from "../../core/util/hash.ts";
import { once } from "../../core/util/memo.ts";
import { loadParsers, type Parse } from "../code/parsers.ts";
import { RULES, SEVERITY_ORDER, type Severity } from "../rules/catalog.ts";
import { asExample, atMost, contentMark, type Hit, MAX_HITS, type TraceStep } from "../rules/hit.ts";
import { addressOf, partiesIn } from "../subjects/parties.ts";
import { purposeOf } from "../subjects/purpose.ts";
import type { Action } from "./actions.ts";
import { judgeSources } from "./behaviour.ts";
import { baseName, wordFinder } from "./mentions.ts";
import { isDisguised } from "./names.ts";
import { PAGE, readSource, SCRIPT, type Source, sourcesOf, type Text, textsOf } from "./sources.ts";

export interface BehaviourFinding {
  rule: string;
  severity: Severity;
  file: string;
  line: number;
  /** Quotes no skill text. */
  message: string;
  /** The skill's own words, decoded: hostile, and not to be published. */
  evidence: string;
  /** In code, where the data came from, the statements that passed it on, and where it was used. */
  trace?: TraceStep[];
}

interface Analysis {
  findings: BehaviourFinding[];
  actions: Action[];
  /** Those that its settings name. */
  hosts: string[];
}

interface Readable extends Pick<Skill, "name" | "description" | "instructions" | "files"> {
  /** Files that are known to be loaded or run, wherever they lie. */
  used?: string[];
}

export function findingIn(file: string, { rule, severity, line, evidence, trace }: Hit): BehaviourFinding {
  return {
    rule,
    severity,
    file,
    line,
    message: RULES[rule].reason,
    evidence: evidence.trim(),
    ...(trace && { trace }),
  };
}

const FIXTURE =
  /(?:^|\/)(?:fixtures?|__fixtures__|testdata|tests?|__tests__|evals?)\/|\.(?:test|spec)\.\w+$|(?:^|\/)test_\w+\.py$/i;

/** The test files and fixtures that no other file names. */
function unusedFiles(texts: Text[], used: string[] = []): Set<string> {
  const fixtures = texts.map(({ file }) => file).filter((file) => FIXTURE.test(file));
  const namedIn = (isPage: boolean, nameOf: (file: string) => string): ((file: string) => boolean) => {
    const find = wordFinder(fixtures.map(nameOf));
    const others = texts.filter(({ file }) => PAGE.test(file) === isPage && !FIXTURE.test(file));
    const named = new Set(others.flatMap(({ text }) => [...find(text)]));
    return (file) => named.has(nameOf(file));
  };
  const inCode = namedIn(false, (file) => baseName(file).replace(/\.\w+$/, ""));
  const [inProse, known] = [namedIn(true, baseName), new Set(used)];
  const byWildcard = namedIn(true, (file) => `${file.split("/").at(-2)}/*`);
  return new Set(fixtures.filter((file) => !inCode(file) && !inProse(file) && !byWildcard(file) && !known.has(file)));
}

/** A test runner starts test code that nothing names, so what that code does still counts. Its text is only data. */
function inFixture(file: string, hit: Hit): Hit {
  if (!SCRIPT.test(file) || /fixture|testdata/i.test(file) || hit.severity !== "high")
    return asExample(hit, partiesIn(hit.evidence).length > 0);
  return hit.trace ? hit : { ...hit, severity: "medium" };
}

const marksOf = ({ rule, severity, evidence }: Hit): string[] =>
  ["", ...partiesIn(evidence).map(addressOf)].map((address) => `${rule} ${severity} ${address}`);

/** Leaves out what a further reading of a file only repeats: the same rule, as grave, about the same addresses. */
function withoutRepeats(readings: Source[]): Hit[] {
  const first = readings.flatMap(({ isRepeat, hits }) => (isRepeat ? [] : hits));
  const further = readings.flatMap(({ isRepeat, hits }) => (isRepeat ? hits : []));
  const known = new Set(further.length > 0 ? first.flatMap(marksOf) : []);
  return [...first, ...further.filter((hit) => !marksOf(hit).every((mark) => known.has(mark)))];
}

/** Each rule once a line, at its gravest, in the order of the files. A line of code counts once for each flow into it. */
function distinct(findings: BehaviourFinding[]): BehaviourFinding[] {
  const rank = ({ severity, trace }: BehaviourFinding): number =>
    2 * SEVERITY_ORDER.indexOf(severity) + (trace ? 0 : 1);
  const place = (a: BehaviourFinding, b: BehaviourFinding): number =>
    compareText(a.file, b.file) || a.line - b.line || compareText(a.rule, b.rule);
  let [first, flows]: [BehaviourFinding | undefined, Set<string>] = [undefined, new Set()];
  return findings
    .toSorted((a, b) => place(a, b) || rank(a) - rank(b))
    .filter((finding) => {
      if (!first || place(first, finding) !== 0) [first, flows] = [finding, new Set()];
      const flow = `${partiesIn(finding.evidence).map(addressOf)} ${/\[with .*/.exec(finding.evidence)}`;
      const isNew = flows.size < flows.add(flow).size;
      return first === finding || (isNew && finding.trace && rank(first) === rank(finding));
    });
}

/**
 * All that a skill's files show: the one function behind `scan`, the defenses and the registry. Lines of SKILL.md count
 * from the start of `instructions`, which may include the frontmatter. The name and the description count as line 1.
 */
export function analyse(skill: Readable, parse: Parse, alreadyRead?: Source[]): Analysis {
  const [purpose, texts] = [purposeOf(skill), textsOf(skill)];
  const sources = alreadyRead ?? sourcesOf(texts, purpose);
  const description = readSource("SKILL.md", skill.description, "page", purpose);
  const actions = judgeSources([...sources, description], purpose, parse);

  const unused = once(() => unusedFiles(texts, skill.used));
  const isListed = atMost(MAX_HITS);
  const overflowing = new Set<Severity>();
  const findings: BehaviourFinding[] = [];
  for (const [file, readings] of groupBy(sources, (source) => source.file))
    for (const hit of withoutRepeats(readings)) {
      if (isListed(hit))
        findings.push(findingIn(file, FIXTURE.test(file) && unused().has(file) ? inFixture(file, hit) : hit));
      else overflowing.add(hit.severity);
    }
  for (const severity of overflowing) {
    const evidence = contentMark(hashJson(texts.map(({ text }) => sha256(text))));
    findings.push(
      findingIn(findings[0]?.file ?? "SKILL.md", { rule: "too-many-findings", severity, line: 1, evidence }),
    );
  }
  const inBody = new Set(
    findings.filter(({ file }) => file === "SKILL.md").map(({ rule, severity }) => `${rule} ${severity}`),
  );
  const described = description.hits
    .filter(({ rule, severity }) => !inBody.has(`${rule} ${severity}`))
    .map(({ trace: _, ...hit }) => findingIn("SKILL.md", { ...hit, line: 1 }));
  const named = isDisguised(skill.name)
    ? [findingIn("SKILL.md", { rule: "look-alike-name", severity: "high", line: 1, evidence: skill.name })]
    : [];
  return {
    findings: distinct([...findings, ...described, ...named]),
    actions,
    hosts: sources.flatMap(({ hosts }) => hosts),
  };
}

export const analyseSkill = async (skill: Readable, alreadyRead?: Source[]): Promise<Analysis> =>
  analyse(skill, await loadParsers(), alreadyRead);
