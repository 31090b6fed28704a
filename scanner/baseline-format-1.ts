import { KEY_STORE, SECRET_FILE } from "../core/secrets/mentions.ts";
import { SECRET_VARIABLE } from "../core/secrets/names.ts";
import { unique } from "../core/util/collections.ts";
import { byContent, once } from "../core/util/memo.ts";
import { decode } from "./analysis/reveal.ts";
import type { Text } from "./analysis/sources.ts";
import { fingerprintOf, takerOf } from "./fingerprints.ts";
import type { Finding } from "./result.ts";
import { SEVERITY_ORDER } from "./rules/catalog.ts";
import { withContext } from "./rules/hit.ts";
import { addressOf, partiesIn } from "./subjects/parties.ts";

const MAX_VARIANTS = 8;

const MAX_PASSAGE_LINES = 60;

/** Format 1 quoted from the whole line. It took JSON for prose, and there went on to the end of the paragraph. */
export function withPassages(findings: Finding[], texts: () => Text[]): Finding[] {
  const byFile = once(
    () =>
      new Map(
        texts()
          .toReversed()
          .map(({ file, text }) => [file, text]),
      ),
  );
  const linesOf = byContent((file) => byFile().get(file)?.split("\n") ?? []);
  return findings.map((finding, index) => {
    if (index > 1000) return finding;
    const more = /\.json\w?$/.test(finding.file) ? MAX_PASSAGE_LINES : 0;
    const lines = linesOf(finding.file).slice(finding.line - 1, finding.line + more);
    return { ...finding, passage: lines.join(" ").slice(0, 5000).replace(/\s+/g, " ").trim() };
  });
}

const statementOf = ({ evidence }: Finding): string => evidence.replace(/ \[with [^\]]*\]$/, "");

/** Format 1 quoted a statement with its strings joined, its encoded runs decoded, and the home folder as `~`. */
function spellingsOf(statement: string): string[] {
  const joined = (decode(statement)?.line ?? statement)
    .replace(/(["']) ?\+ ?\1|(?<=\w)(?:''|"")(?=\w)/g, "")
    .replace(
      /(?:(?:pathlib\.)?Path\.home\(\)|(?:os\.)?homedir\(\)|(?:os\.path\.)?expanduser\(["']~["']\))(?: ?[/,+] ?(["'])\/?)?/g,
      (_, quote) => (quote ? `${quote}~/` : '"~"'),
    )
    .replace(/["']~\/[\w./-]{1,80}(?:["'] ?[/,] ?["'](?!utf)\.?\w[\w.-]{2,80}){1,8}/g, (path) =>
      path.replace(/["'] ?[/,] ?["']/g, "/"),
    );
  const parts = joined.split(/;|&&|\|\|/, MAX_VARIANTS).map((part) => part.trim());
  const hereDocument = /^(.*?<<-? ?["']?(\w+)["']?)(.*) \2$/.exec(joined);
  const opening = hereDocument ? [hereDocument[1] ?? "", `${hereDocument[1]}${hereDocument[3]}`] : [];
  return [
    statement,
    joined.replace(/;$/, ""),
    ...parts,
    ...opening,
    ...["RUN ", "run: ", "& "].map((key) => key + joined),
  ];
}

/**
 * The forms in which a baseline of format 1 may have recorded this finding. It holds only hashes, of the statement with
 * the secret and the address that reached it, so those are rebuilt. A note covers only a note: a quoted example
 * may have become an order.
 */
function formsInFormat1(finding: Finding, rules: string[]): Finding[] {
  const { evidence, trace = [], passage = "", ruleSeverity: severity = finding.severity } = finding;
  const alike = rules.filter((rule) => finding.rule !== "exfiltration" || rule.endsWith("exfiltration"));
  if (alike.length === 0) return [];
  const steps = trace.map(({ text }) => text);
  const texts = [evidence, ...steps, passage];
  const found = (patterns: RegExp[]): string[] =>
    texts.flatMap((text) => patterns.flatMap((pattern) => pattern.exec(text)?.[0] ?? []));
  const few = (all: (string | undefined)[]): (string | undefined)[] => [
    undefined,
    ...unique(all).slice(0, MAX_VARIANTS),
  ];
  const secrets = few(["env", ...found([KEY_STORE, SECRET_FILE, SECRET_VARIABLE])]);
  const inContext = /\[with (?:.*, )?([^\s…]*).*\]$/.exec(evidence)?.[1];
  const addresses = few([inContext, inContext?.split("/")[0], ...texts.flatMap(partiesIn).map(addressOf)]);
  const own = statementOf(finding).replace(/^"\w+": ?"|[;",]{1,2}$/g, "");
  const around = [passage, passage.replace(/^.*?": ?"/, "")].flatMap(spellingsOf).filter((text) => text.includes(own));
  const statements = unique([...[statementOf(finding), ...steps].flatMap(spellingsOf), ...around]);
  const quotes = statements.flatMap((statement) =>
    secrets.flatMap((secret) => addresses.map((address) => withContext(statement, [secret, address]))),
  );
  const severities = severity === "low" ? SEVERITY_ORDER : SEVERITY_ORDER.slice(0, 2);
  return alike.flatMap((rule) =>
    severities.flatMap((ruleSeverity) =>
      unique([evidence, ...quotes]).map((quote) => ({ ...finding, rule, ruleSeverity, evidence: quote })),
    ),
  );
}

export interface EntryOfFormat1 {
  rule: string;
  fingerprint: string;
}

export function withoutAcceptedInFormat1(findings: Finding[], entries: EntryOfFormat1[]): Finding[] {
  if (entries.length === 0) return findings;
  const oldRules = unique(entries.map(({ rule }) => rule));
  const takes = takerOf(entries.map(({ fingerprint }) => fingerprint));
  const takesOld = (finding: Finding, rules: string[]): boolean =>
    formsInFormat1(finding, rules).some((form) => takes(fingerprintOf(form)));
  // One finding of format 1 may be several now, under other rules. Only an accepted theft covers a theft.
  const placeOf = (finding: Finding, isTheft: boolean): string =>
    `${isTheft} ${finding.file} ${finding.line} ${statementOf(finding)}`;
  const keyOf = (finding: Finding): string => placeOf(finding, finding.rule === "exfiltration");
  const taken = new Set<string>();
  for (const isOwnRule of [true, false])
    for (const finding of findings)
      if (
        !taken.has(keyOf(finding)) &&
        takesOld(
          finding,
          oldRules.filter((rule) => (rule === finding.rule) === isOwnRule),
        )
      )
        taken.add(placeOf(finding, finding.rule.endsWith("exfiltration"))).add(placeOf(finding, false));
  return findings.filter((finding) => !taken.has(keyOf(finding)));
}
