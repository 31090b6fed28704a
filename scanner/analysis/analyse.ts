import type { Skill } from "../../core/skill/skill.ts";
import { groupBy } from "../../core/util/collections.ts";
import { compareText, hashJson, sha256 } from "../../core/util/hash.ts";
import { once } from "../../core/util/memo.ts";
import type { Handoff } from "./flow.ts";
import { linker, stemOf } from "./linking.ts";
import { baseName, wordFinder } from "./mentions.ts";
import { imitatesPackage, isDisguised } from "./names.ts";
import { addressOf, partiesIn } from "./parties.ts";
import { atMost, type Hit, lowered, MAX_HITS, RULES, SEVERITY_ORDER, type Severity } from "./rules.ts";
import { flowOf, SCRIPT, type Source, sourcesOf } from "./sources.ts";

export interface BehaviourFinding {
  rule: string;
  /** High blocks, medium asks for review, and low is a note. */
  severity: "high" | "medium" | "low";
  file: string;
  line: number;
  /** Quotes no skill text. */
  message: string;
  /** The skill's own words, decoded: hostile, and not to be published. */
  evidence: string;
}

interface Readable extends Pick<Skill, "name" | "description" | "instructions" | "files"> {
  /** Files that are known to be loaded or run, wherever they lie. */
  used?: string[];
  /** Files that came out of an archive. No reviewer of a change sees them, so the skill's subject lowers no severity. */
  packed?: string[];
}

export function findingIn(file: string, { rule, severity, line, evidence }: Hit): BehaviourFinding {
  return { rule, severity, file, line, message: RULES[rule], evidence };
}

const FIXTURE =
  /(?:^|\/)(?:fixtures?|__fixtures__|testdata|tests?|__tests__|evals?)\/|\.(?:test|spec)\.\w+$|(?:^|\/)test_\w+\.py$/i;

/** The test files and fixtures that no other file names. */
function unusedFiles(sources: Source[], used: string[] = []): Set<string> {
  const fixtures = sources.map(({ file }) => file).filter((file) => FIXTURE.test(file));
  const namedIn = (wanted: Source["kind"], nameOf: (file: string) => string): ((file: string) => boolean) => {
    const find = wordFinder(fixtures.map(nameOf));
    const others = sources.filter(({ file, kind }) => kind === wanted && !FIXTURE.test(file));
    const named = new Set(others.flatMap(({ text }) => [...find(text)]));
    return (file) => named.has(nameOf(file));
  };
  const [inCode, inProse, known] = [namedIn("code", stemOf), namedIn("markdown", baseName), new Set(used)];
  return new Set(fixtures.filter((file) => !inCode(file) && !inProse(file) && !known.has(file)));
}

const marksOf = ({ rule, severity, evidence }: Hit): string[] =>
  ["", ...partiesIn(evidence).map(addressOf)].map((address) => `${rule} ${severity} ${address}`);

/** Leaves out what a further reading of a file only repeats: the same rule, as grave, about the same addresses. */
function withoutRepeats(readings: Source[], hitsOf: (source: Source) => Hit[]): Hit[] {
  const first = readings.filter(({ isRepeat }) => !isRepeat).flatMap(hitsOf);
  const further = readings.filter(({ isRepeat }) => isRepeat).flatMap(hitsOf);
  const known = new Set(further.length > 0 ? first.flatMap(marksOf) : []);
  return [...first, ...further.filter((hit) => !marksOf(hit).every((mark) => known.has(mark)))];
}

function manifestHits({ file, text, kind }: Source): Hit[] {
  const isManifest = kind === "code" && /^(?:requirements[\w-]*\.txt|package\.json)$/.test(baseName(file));
  return (isManifest ? text.split("\n") : []).flatMap((evidence, index): Hit[] => {
    const name = /^\s*"([\w.-]+)": ?"[\^~\d*]|^([\w.-]+)/.exec(evidence);
    return imitatesPackage(name?.[1] ?? name?.[2] ?? "")
      ? [{ rule: "look-alike-package", severity: "medium", line: index + 1, evidence }]
      : [];
  });
}

/** Each rule once a line, at its gravest, in the order of the files. */
function distinct(findings: BehaviourFinding[]): BehaviourFinding[] {
  const rank = ({ severity }: BehaviourFinding): number => SEVERITY_ORDER.indexOf(severity);
  const place = (a: BehaviourFinding, b: BehaviourFinding): number =>
    compareText(a.file, b.file) || a.line - b.line || compareText(a.rule, b.rule);
  const sorted = findings.toSorted((a, b) => place(a, b) || rank(a) - rank(b));
  return sorted.filter((finding, index) => {
    const previous = sorted[index - 1];
    return !previous || place(previous, finding) !== 0;
  });
}

/**
 * A skill's findings, from its files alone: the one function behind `scan`, the defenses and the registry.
 * Lines of SKILL.md count from the start of `instructions`,
 * which may include the frontmatter; the name and the description count as line 1.
 */
export function analyseSkill(skill: Readable): BehaviourFinding[] {
  const sources = sourcesOf(skill);
  const linkedHits = linker(sources);
  const subject = new Set(`${skill.name} ${skill.description}`.toLowerCase().split(/[^a-z0-9]+/));
  subject.add(skill.name.toLowerCase().replaceAll("-", ""));
  const packed = new Set(skill.packed);
  const findingOf = (file: string, hit: Hit): BehaviourFinding => {
    const isExpected =
      hit.severity === "high" && !packed.has(file) && hit.serviceWords?.some((word) => subject.has(word));
    return findingIn(file, { ...hit, severity: isExpected ? "medium" : hit.severity, evidence: hit.evidence.trim() });
  };

  const unused = once(() => unusedFiles(sources, skill.used));
  const hitsOf = (source: Source): Hit[] => [...source.flow.hits, ...linkedHits(source), ...manifestHits(source)];
  const isListed = atMost(MAX_HITS);
  const overflowing = new Set<Severity>();
  const findings: BehaviourFinding[] = [];
  for (const [file, readings] of groupBy(sources, (source) => source.file)) {
    // A test runner starts test code that nothing names.
    const mayRun = SCRIPT.test(file) && !/fixture|testdata/i.test(file);
    const inFixture = (hit: Hit): Hit =>
      mayRun && hit.severity === "high" ? { ...hit, severity: "medium" } : lowered(hit);
    for (const hit of withoutRepeats(readings, hitsOf)) {
      const finding = findingOf(file, FIXTURE.test(file) && unused().has(file) ? inFixture(hit) : hit);
      if (isListed(hit)) findings.push(finding);
      else overflowing.add(hit.severity);
    }
  }
  for (const severity of overflowing) {
    // Accepting this holds only for this very content, or a new finding could hide among those left out.
    const evidence = `[content ${hashJson(sources.map(({ text }) => sha256(text))).slice(0, 32)}]`;
    findings.push(
      findingOf(findings[0]?.file ?? "SKILL.md", { rule: "too-many-findings", severity, line: 1, evidence }),
    );
  }
  const inBody = new Set(
    findings.filter(({ file }) => file === "SKILL.md").map(({ rule, severity }) => `${rule} ${severity}`),
  );
  const described = flowOf(skill.description, "markdown")
    .hits.map((hit) => findingOf("SKILL.md", { ...hit, line: 1 }))
    .filter(({ rule, severity }) => !inBody.has(`${rule} ${severity}`));
  const named = isDisguised(skill.name)
    ? [findingOf("SKILL.md", { rule: "look-alike-name", severity: "high", line: 1, evidence: skill.name })]
    : [];
  return distinct([...findings, ...described, ...named]);
}

/** Where the skill leaves private data on disk, and which files it sends out. */
export function handoffsOf(skill: Readable): (Handoff & { file: string })[] {
  return sourcesOf(skill).flatMap(({ file, flow }) => flow.handoffs.map((handoff) => ({ ...handoff, file })));
}
