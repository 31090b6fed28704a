import { existsSync, realpathSync, statSync } from "node:fs";
import { dirname, join, posix, relative, resolve, sep } from "node:path";
import { contains } from "../../core/paths.ts";
import { hashJson } from "../../core/util/hash.ts";
import { byContent } from "../../core/util/memo.ts";
import { notify, printableLines } from "../../core/util/terminal.ts";
import type { BehaviourFinding } from "../analysis/analyse.ts";
import { fingerprintOf } from "../fingerprints.ts";
import type { Scan } from "../open.ts";
import type { Report, ScannedSkill } from "../result.ts";
import { RULES, SEVERITY_ORDER, type Severity } from "../rules/catalog.ts";
import { excerpt, skipSummary } from "./formats.ts";

/** GitHub rejects a run with more. */
const MAX_RESULTS = 25_000;
const LEVELS = { high: "error", medium: "warning", low: "note" } as const;
/** Within GitHub's bands of the same names. */
const SCORES = { high: "8.0", medium: "5.0", low: "2.0" } as const;
const DESCRIBED = {
  ...RULES,
  unread: {
    severity: "medium",
    reason: "A file could not be read, so its skill cannot pass",
    advice: "Check the file another way, or replace it with text.",
  },
} as const;

type RuleName = keyof typeof DESCRIBED;

/** GitHub takes the severity from the rule, so a finding of another severity needs a rule of its own. */
const ruleId = (rule: RuleName, severity: Severity): string =>
  DESCRIBED[rule].severity === severity ? rule : `${rule}/${severity}`;

const ruleOf = (rule: RuleName, severity: Severity): object => ({
  id: ruleId(rule, severity),
  shortDescription: { text: DESCRIBED[rule].reason },
  fullDescription: { text: `${DESCRIBED[rule].reason}. ${DESCRIBED[rule].advice}` },
  help: {
    text: `${DESCRIBED[rule].advice} To accept it as it is, add it to a baseline with skillsec scan --write-baseline.`,
  },
  defaultConfiguration: { level: LEVELS[severity] },
  properties: { tags: ["security"], "security-severity": SCORES[severity] },
});

function repositoryOf(path: string): string | undefined {
  if (existsSync(join(path, ".git"))) return path;
  return dirname(path) === path ? undefined : repositoryOf(dirname(path));
}

interface Located {
  uri: string;
  /** The path within an archive, whose `uri` it is. */
  entry?: string;
}

/**
 * Paths are from the root of the repository: the one that the command runs in if it holds the file, else the file's
 * own. GitHub shows nothing at a link or inside an archive, so the real file is named.
 */
function locator(base: string, given: string[]): (path: string) => Located {
  const here = repositoryOf(realpathSync(process.cwd()));
  const targets = given.map((path) => realpathSync(path));
  const roots = targets.map((target) => (here && contains(here, target) ? here : repositoryOf(target)));
  const start = realpathSync(base);
  return byContent((path) => {
    const whole = resolve(start, path);
    const archive = archiveAbove(whole);
    const named = archive ?? whole;
    const real = existsSync(named) ? realpathSync(named) : named;
    // A link that leaves the scanned folders is reported where it lies.
    const file = [real, named].find((place) => targets.some((target) => contains(target, place))) ?? named;
    const root =
      roots[targets.findIndex((target) => contains(target, file))] ?? (archive === start ? dirname(start) : start);
    const uri = relative(root, file).split(sep).map(encodeURIComponent).join("/") || ".";
    return { uri, ...(archive && archive !== whole && { entry: relative(archive, whole).replaceAll(sep, "/") }) };
  });
}

/** The file that a path is, or runs through. */
function archiveAbove(path: string): string | undefined {
  if (!existsSync(path)) return archiveAbove(dirname(path));
  return statSync(path).isFile() ? path : undefined;
}

interface Item extends Omit<BehaviourFinding, "message"> {
  folder: string;
  fingerprint: string;
}

const itemsOf = ({ path: folder, findings, unread }: ScannedSkill): Item[] => [
  ...findings.map((finding) => ({ ...finding, folder, fingerprint: fingerprintOf(finding) })),
  ...unread.map(({ path: file, message, hash }): Item => {
    const fingerprint = hash ?? hashJson(message);
    return { rule: "unread", severity: "medium", file, line: 1, evidence: message, folder, fingerprint };
  }),
];

export function asSarif({ skills, skipped }: Report, { base, roots }: Scan, version: string): string {
  const locate = locator(base, roots);
  const rank = ({ severity }: Item): number => SEVERITY_ORDER.indexOf(severity);
  const all = skills.flatMap(itemsOf);
  const items = all.length > MAX_RESULTS ? all.sort((a, b) => rank(a) - rank(b)).slice(0, MAX_RESULTS) : all;
  const rules = new Map(
    Object.entries(DESCRIBED).map(([rule, { severity }]) => [rule, ruleOf(rule as RuleName, severity)]),
  );
  const repeats = new Map<string, number>();

  const results = items.map(({ folder, file, severity, evidence, fingerprint, ...item }) => {
    const rule = item.rule as RuleName;
    const id = ruleId(rule, severity);
    if (!rules.has(id)) rules.set(id, ruleOf(rule, severity));
    const { uri, entry } = locate(posix.join(folder, file));
    const hash = hashJson([uri, fingerprint]).slice(0, 16);
    repeats.set(hash, (repeats.get(hash) ?? 0) + 1);
    // Viewers render messages as Markdown, so evidence goes only in the snippet, and a name keeps only plain characters.
    const within = entry ? `, in \`${entry.replace(/[^\w./-]/g, "?").slice(-200)}\`, line ${item.line}` : "";
    const line = entry ? 1 : item.line;
    const snippet = rule === "unread" ? {} : { snippet: { text: excerpt(evidence) } };
    const region = { startLine: line, startColumn: 1, endLine: line, ...snippet };
    const steps = item.trace?.map((step) => {
      const at = locate(posix.join(folder, step.file ?? file));
      const stepRegion = { startLine: at.entry ? 1 : step.line, snippet: { text: excerpt(step.text) } };
      const physicalLocation = { artifactLocation: { uri: at.uri }, region: stepRegion };
      return { location: { physicalLocation, message: { text: step.role } } };
    });
    return {
      ruleId: id,
      level: LEVELS[severity],
      message: { text: DESCRIBED[rule].reason + within },
      locations: [{ physicalLocation: { artifactLocation: { uri }, region } }],
      ...(steps && { codeFlows: [{ threadFlows: [{ locations: steps }] }] }),
      partialFingerprints: { primaryLocationLineHash: `${hash}:${repeats.get(hash)}`, "skillsec/v1": fingerprint },
      ...(rule === "unread" && { properties: { reason: evidence } }),
    };
  });

  const notes = skipSummary(skipped).map((text) => ({ level: "note", message: { text } }));
  if (all.length > items.length) {
    const text = `${all.length - items.length} results are left out, the least severe first: GitHub takes ${MAX_RESULTS}. --format json lists all.`;
    notes.push({ level: "warning", message: { text } });
    notify(`warning: ${text}`);
  }
  const run = {
    tool: { driver: { name: "skillsec", version, rules: [...rules.values()] } },
    // GitHub drops every result of a run that is marked as failed, so an unread file is a result and no failure.
    invocations: [{ executionSuccessful: true, toolExecutionNotifications: notes }],
    results,
  };
  const log = { $schema: "https://json.schemastore.org/sarif-2.1.0.json", version: "2.1.0", runs: [run] };
  return printableLines(JSON.stringify(log, null, 2));
}
