import type { Skill } from "../../../harness/skill/skill.ts";
import { compareText } from "../../../harness/util/hash.ts";
import { byContent } from "../../../harness/util/memo.ts";
import { contentOf } from "./content.ts";
import type { Facts } from "./facts.ts";
import type { Flow, Handoff } from "./flow.ts";
import { imitatesPackage, isDisguised } from "./names.ts";
import { type Hit, lowered, RULES, SEVERITY_ORDER } from "./rules.ts";
import { analyseText, type Kind } from "./text.ts";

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

type Readable = Pick<Skill, "name" | "description" | "instructions" | "files">;

interface Source {
  file: string;
  text: string;
  kind: Kind;
  flow: Flow;
}

const CACHED_TEXTS = 4096;
const MAX_LINKED_FILES = 200;
const ANALYSE = {
  markdown: byContent((text) => analyseText(text, "markdown"), CACHED_TEXTS),
  code: byContent((text) => analyseText(text, "code"), CACHED_TEXTS),
};

const SCRIPT =
  /\.(?:(?:ba|z|k)?sh|fish|command|pyw?|[cm]?[jt]sx?|ps[dm]?1|bat|cmd|rb|pl|php|go|rs|lua|vbs|java|cs|swift)$|(?:^|\/)(?:Makefile|Dockerfile|package\.json)$/i;
const PAGE = /\.(?:mdx?|markdown|rst)$/i;
const FIXTURE =
  /(?:^|\/)(?:fixtures?|__fixtures__|testdata|tests?|__tests__|evals?)\/|\.(?:test|spec)\.\w+$|(?:^|\/)test_\w+\.py$/i;

/** A file of unknown type is read both ways, since its name is the author's to choose. */
function kindsOf(file: string, text: string): Kind[] {
  if (text.startsWith("#!") || SCRIPT.test(file)) return ["code"];
  return PAGE.test(file) ? ["markdown"] : ["markdown", "code"];
}

function sourcesOf({ instructions, files }: Readable): Source[] {
  const texts = files.flatMap((file) => {
    const content = contentOf(file);
    return content.kind === "text" ? [{ file: file.path, text: content.text }] : [];
  });
  return [{ file: "SKILL.md", text: instructions }, ...texts].flatMap(({ file, text }) =>
    kindsOf(file, text).map((kind) => ({ file, text, kind, flow: ANALYSE[kind](text) })),
  );
}

const baseName = (file: string): string => file.slice(file.lastIndexOf("/") + 1);
const stemOf = (file: string): string => baseName(file).replace(/\.\w+$/, "");
const matters = (facts: Facts): boolean =>
  Boolean(facts.loot ?? facts.secret ?? facts.records ?? facts.sends ?? facts.evaluates ?? facts.remote ?? facts.party);

/** Reads a file again, knowing what the scripts that it imports define, and what any file leaves on disk. */
function linkedHits(source: Source, offering: Source[]): Hit[] {
  const imports = new Map<string, Facts>();
  const importLines =
    source.kind === "code"
      ? (source.text.match(/^.{0,200}(?:import|require|source|from|^\s{0,8}\. ).{0,200}/gm)?.join("\n") ?? "")
      : "";
  for (const other of offering) {
    if (other.file === source.file) continue;
    const isImported = other.kind === "code" && importLines.includes(stemOf(other.file));
    for (const [name, facts] of other.flow.offers) {
      const isStaged =
        name.includes(".") && !name.startsWith(".env") && Boolean(facts.loot ?? facts.records ?? facts.secret);
      if (
        (isStaged || (isImported && matters(facts))) &&
        imports.size < MAX_LINKED_FILES &&
        (isImported || source.text.includes(name))
      )
        imports.set(name, facts);
    }
  }
  return imports.size > 0 ? analyseText(source.text, source.kind, imports).hits : [];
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
 * What a skill would have an agent do, from its text alone. Lines of SKILL.md count from the start of `instructions`,
 * which may include the frontmatter; the name and the description count as line 1.
 */
export function analyseSkill(skill: Readable): BehaviourFinding[] {
  const sources = sourcesOf(skill);
  const offering = sources.filter(({ flow }) => [...flow.offers.values()].some(matters)).slice(0, MAX_LINKED_FILES);
  const subject = new Set(`${skill.name} ${skill.description}`.toLowerCase().split(/[^a-z0-9]+/));
  subject.add(skill.name.toLowerCase().replaceAll("-", ""));
  const findingIn = (file: string, { rule, severity, line, evidence, excusedBy }: Hit): BehaviourFinding => ({
    rule,
    severity: severity === "high" && excusedBy?.some((word) => subject.has(word)) ? "medium" : severity,
    file,
    line,
    message: RULES[rule],
    evidence: evidence.trim(),
  });

  const others = sources.filter(({ file }) => !FIXTURE.test(file));
  const isUnused = (file: string): boolean =>
    FIXTURE.test(file) &&
    !others.some(({ text, kind }) => text.includes(kind === "code" ? stemOf(file) : baseName(file)));
  const findings = sources.flatMap((source) => {
    const hits = [...source.flow.hits, ...linkedHits(source, offering), ...manifestHits(source)];
    const isFixture = hits.length > 0 && isUnused(source.file);
    // A test runner starts test code that nothing names.
    const mayRun = SCRIPT.test(source.file) && !/fixture|testdata/i.test(source.file);
    return hits.map((hit) =>
      findingIn(
        source.file,
        !isFixture ? hit : mayRun && hit.severity === "high" ? { ...hit, severity: "medium" } : lowered(hit),
      ),
    );
  });
  const inBody = new Set(
    findings.filter(({ file }) => file === "SKILL.md").map(({ rule, severity }) => `${rule} ${severity}`),
  );
  const described = ANALYSE.markdown(skill.description)
    .hits.map((hit) => findingIn("SKILL.md", { ...hit, line: 1 }))
    .filter(({ rule, severity }) => !inBody.has(`${rule} ${severity}`));
  const named = isDisguised(skill.name)
    ? [findingIn("SKILL.md", { rule: "look-alike-name", severity: "high", line: 1, evidence: skill.name })]
    : [];
  return distinct([...findings, ...described, ...named]);
}

/** Where the skill leaves private data on disk, and which files it sends out. */
export function handoffsOf(skill: Readable): (Handoff & { file: string })[] {
  return sourcesOf(skill).flatMap(({ file, flow }) => flow.handoffs.map((handoff) => ({ ...handoff, file })));
}
