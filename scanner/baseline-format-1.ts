import { KEY_STORE, SECRET_FILE } from "../core/secrets/mentions.ts";
import { SECRET_VARIABLE } from "../core/secrets/names.ts";
import type { BundledFile } from "../core/skill/skill.ts";
import { unique } from "../core/util/collections.ts";
import { byContent } from "../core/util/memo.ts";
import { decode } from "./analysis/reveal.ts";
import type { Finding } from "./result.ts";
import { SEVERITY_ORDER } from "./rules/catalog.ts";
import { withContext } from "./rules/hit.ts";
import { addressOf, partiesIn } from "./subjects/parties.ts";

const MAX_VARIANTS = 8;

const MAX_PASSAGE_LINES = 60;

/** Format 1 took JSON for prose, and quoted a command in it with all that followed in its paragraph. */
export function withPassages(findings: Finding[], files: BundledFile[]): Finding[] {
  const linesOf = byContent((file) => files.find(({ path }) => path === file)?.content.split("\n") ?? []);
  return findings.map((finding, index) => {
    if (!/\.json\w?$/.test(finding.file) || index > 1000) return finding;
    const lines = linesOf(finding.file).slice(finding.line - 1, finding.line + MAX_PASSAGE_LINES);
    return { ...finding, passage: lines.join(" ").slice(0, 5000).replace(/\s+/g, " ").trim() };
  });
}

export const statementOf = ({ evidence }: Finding): string => evidence.replace(/ \[with [^\]]*\]$/, "");

/** Format 1 quoted a statement with its strings joined, its encoded runs decoded, and the home folder as `~`. */
function spellingsOf(statement: string): string[] {
  const joined = (decode(statement)?.line ?? statement)
    .replace(/(["']) ?\+ ?\1|(?<=\w)(?:''|"")(?=\w)/g, "")
    .replace(
      /(?:(?:pathlib\.)?Path\.home\(\)|(?:os\.)?homedir\(\)|(?:os\.path\.)?expanduser\(["']~["']\))(?: ?[/,+] ?(["'])\/?)?/g,
      (_, quote) => (quote ? `${quote}~/` : '"~"'),
    )
    .replace(/["']~\/[\w./-]{1,80}(?:["'] ?[/,] ?["']\.?\w[\w.-]{2,80}){1,8}/g, (path) =>
      path.replace(/["'] ?[/,] ?["']/g, "/"),
    );
  const parts = joined.split(/;|&&|\|\|/, MAX_VARIANTS).map((part) => part.trim());
  const hereDocument = /^(.*?<<-? ?["']?(\w+)["']?)(.*) \2$/.exec(joined);
  const opening = hereDocument ? [hereDocument[1] ?? "", `${hereDocument[1]}${hereDocument[3]}`] : [];
  return [statement, joined.replace(/;$/, ""), ...parts, ...opening, ...["RUN ", "run: "].map((key) => key + joined)];
}

/**
 * The forms in which a baseline of format 1 may have recorded this finding. It holds only hashes, of the statement with
 * the secret and the address that reached it, so those are rebuilt. A note covers only a note: a quoted example
 * may have become an order.
 */
export function formsInFormat1(finding: Finding, rules: string[]): Finding[] {
  const { evidence, trace = [], passage = "", ruleSeverity: severity = finding.severity } = finding;
  const steps = trace.map(({ text }) => text);
  const texts = [evidence, ...steps];
  const found = (patterns: RegExp[]): string[] =>
    texts.flatMap((text) => patterns.flatMap((pattern) => pattern.exec(text)?.[0] ?? []));
  const few = (all: (string | undefined)[]): (string | undefined)[] => [
    undefined,
    ...unique(all).slice(0, MAX_VARIANTS),
  ];
  const secrets = few(["env", ...found([KEY_STORE, SECRET_FILE, SECRET_VARIABLE])]);
  const inContext = /\[with (?:.*, )?([^\s…]*).*\]$/.exec(evidence)?.[1];
  const addresses = few([inContext, inContext?.split("/")[0], ...texts.flatMap(partiesIn).map(addressOf)]);
  const statements = unique([statementOf(finding), ...steps, passage.replace(/^.*?": ?"/, "")].flatMap(spellingsOf));
  const quotes = statements.flatMap((statement) =>
    secrets.flatMap((secret) => addresses.map((address) => withContext(statement, [secret, address]))),
  );
  const severities = severity === "low" ? SEVERITY_ORDER : SEVERITY_ORDER.slice(0, 2);
  return unique([finding.rule, ...rules]).flatMap((rule) =>
    severities.flatMap((ruleSeverity) =>
      unique([evidence, ...quotes]).map((quote) => ({ ...finding, rule, ruleSeverity, evidence: quote })),
    ),
  );
}
