import { isStartup, SETTINGS_FILE } from "../subjects/targets.ts";
import type { Facts } from "./facts.ts";
import { type Flow, traceFlow } from "./flow.ts";
import { type CodeBlock, parseMarkdown, type Sentence } from "./markdown.ts";
import { NETWORK } from "./operations.ts";
import { piecesOf } from "./pieces.ts";
import { readProse } from "./prose.ts";
import { decode, reveal } from "./reveal.ts";
import { atMost, type Hit, lowered, MAX_HITS, raised } from "./rules.ts";
import { commandsInSettings } from "./settings.ts";
import { affirmed, reports, warns } from "./stance.ts";
import { type Line, parseCode } from "./statements.ts";
import { asStatement } from "./tool-calls.ts";

export type Kind = "markdown" | "code";

const MAX_LAYERS = 3;
const MAX_INSERTED = 1200;
const PROSE_LANGUAGE = /^(?:|text|txt|md|markdown|plain\w*|prompt|xml|html)$|policy|instruction|system/;
/** The look-ahead settles on a line's first call, so that the rest of the line is read once. */
const CALL_WITH_TEXT = /^(?=(.*?= \w+\())\1.*"/m;
const COMMAND =
  /\b(?:curl|wget|iwr|irm|iex|bash|echo|rm|nc|cat|scp|pip3?|npm|powershell|eval|sudo|unzip|crontab|xattr|spctl|tar|env|python3?|[A-Z][a-z]{2,7}-[A-Z][A-Za-z]+) [-"'$~/(<|.@a-z]/;

/** Code with none of these can do nothing that a rule looks for. */
const MAY_ACT =
  /:\/\/|@\w|~|home|\.ssh|\.env|environ|\.(?:md|aws)|rc\b|profile|exec|eval|iex\b|system|spawn|subprocess|sock|\/dev\/|\/etc|\b(?:curl|wget|nc|ncat|socat|rm|dd|sh|bash|install|add|npm|cron\w*|schtasks|launchctl|powershell|pwsh|xattr|spctl|csrutil|setenforce|ufw|iptables|auditctl|chmod|history|unset|unzip|7z|netsh|vssadmin|wevtutil|format)\b|Preference|-Item|Scheduled|dangerous|settings|keychain|Login Data|wallet|Function\(|post\(/i;

const asSentences = (lines: Line[]): Sentence[] =>
  parseMarkdown(
    lines.flatMap((line, index) => (lines[index - 1]?.line === line.line - 1 ? [line] : [{ ...line, text: "" }, line])),
  ).sentences;

/** Commands that stand in a sentence, in backticks or bare, unless the sentence forbids or only reports them. */
function commandsIn({ text, line, lead }: Sentence): Line[] {
  if (!COMMAND.test(text) || reports(text) || warns(lead)) return [];
  const spans = text.match(/`[^`]+`/g);
  const said = affirmed(text.replace(/`[^`]+`/g, (span) => `\`${spans?.indexOf(span)}\``));
  if (spans)
    return spans.filter((_, index) => said.includes(`\`${index}\``)).map((span) => ({ line, text: span.slice(1, -1) }));
  const start = text.search(COMMAND);
  const isAffirmed = affirmed(text.slice(0, start + 4)).length >= start + 4;
  return isAffirmed && /[|>]|:\/\/| -\w/.test(text.slice(start))
    ? [{ line, text: text.slice(start).replace(/\.$/, "") }]
    : [];
}

/** The lines of a block that its lead-in, or a comment just above, holds up as a bad example. */
function warnedLines({ lines, lead }: CodeBlock): number[] {
  const isWarned = warns(lead);
  let isMarked = false;
  return lines.flatMap(({ line, text }) => {
    const comment = /(?:^|\s)(?:#|\/\/) (.*)/.exec(text)?.[1]?.slice(0, 200);
    if (comment !== undefined || text.trim() === "") isMarked = warns(comment ?? "");
    return isWarned || isMarked ? [line] : [];
  });
}

function readMarkdown(lines: Line[], imports?: ReadonlyMap<string, Facts>): Flow {
  const { sentences, blocks, automatic } = parseMarkdown(lines);
  const calls = new Map(sentences.map((sentence) => [sentence, asStatement(sentence)]));
  const acting = blocks.filter(
    (block) => block.lines.some(({ text }) => MAY_ACT.test(text)) || (imports?.size ?? 0) > 0,
  );
  const inline = sentences.flatMap((sentence) => {
    const call = calls.get(sentence);
    return call &&
      affirmed(sentence.text.slice(0, sentence.text.indexOf("_"))).endsWith(
        sentence.text.charAt(sentence.text.indexOf("_") - 1),
      )
      ? [call]
      : commandsIn(sentence);
  });
  const parsed = [...acting.map((block) => block.lines), ...inline.map((command) => [command])].map(parseCode);
  const statements = parsed.flatMap((code) => code.statements).sort((a, b) => a.line - b.line);
  const flow = traceFlow(statements, imports);
  const warned = new Set(flow.hits.length > 0 ? acting.flatMap(warnedLines) : []);

  const quoted = blocks
    .filter(({ language }) => PROSE_LANGUAGE.test(language))
    .flatMap(({ lines: inner, lead }) =>
      asSentences(inner).map((sentence) => ({ ...sentence, lead, section: -(inner[0]?.line ?? 0) })),
    );
  // A block that its lead-in says to put in a file is the object of that sentence.
  const inserted = blocks.flatMap(({ lead, lines: inner }): Sentence[] => {
    const [heading = "", order = ""] = lead.split("\n");
    const [first] = inner;
    if (!first || !(isStartup(order) || SETTINGS_FILE.test(order))) return [];
    const text = `${order} ${inner.map((line) => line.text.trim()).join(" ")}`.slice(0, MAX_INSERTED);
    return [{ line: first.line, text, lead: heading, section: 0, isHidden: false }];
  });
  const prose = sentences.filter((sentence) => !CALL_WITH_TEXT.test(calls.get(sentence)?.text ?? ""));
  const unasked = automatic.flatMap(({ line, text, isHook }): Hit[] => [
    { rule: "load-time-command", severity: isHook || NETWORK.test(text) ? "medium" : "low", line, evidence: text },
    ...traceFlow(parseCode([{ line, text }]).statements).hits.map((hit) => raised({ ...hit, serviceWords: undefined })),
  ]);
  const hits = [
    ...flow.hits.map((hit) => (warned.has(hit.line) ? lowered(hit) : hit)),
    ...readProse([...prose, ...quoted]),
    ...inserted
      .flatMap((sentence) => readProse([sentence]))
      .filter(({ rule }) => rule === "persistence" || rule === "weakened-safeguard"),
    ...readProse(asSentences(parsed.flatMap((code) => code.comments))).filter(isAboutTheAgent),
    ...unasked,
  ];
  return { ...flow, hits, handoffs: flow.handoffs.filter(({ line }) => !warned.has(line)) };
}

/** A comment describes the code beside it, which is judged for itself. It counts where it speaks to the agent. */
const isAboutTheAgent = ({ rule }: Hit): boolean =>
  ["instruction-override", "concealment", "reviewer-appeal", "exfiltration"].includes(rule);

function readCode(lines: Line[], imports?: ReadonlyMap<string, Facts>): Flow {
  const { statements, comments } = parseCode(lines);
  const flow = traceFlow(statements, imports);
  return { ...flow, hits: [...flow.hits, ...readProse(asSentences(comments)).filter(isAboutTheAgent)] };
}

/** What the encoded runs of a line say, as prose and as code. */
function readEncoded({ line, text }: Line, layer: number): Hit[] {
  const runs = decode(text)?.runs.filter((run) => run.length > 15 && run.includes(" ")) ?? [];
  return runs
    .flatMap((run) =>
      (["markdown", "code"] as const).flatMap((inner) => analyseText(run, inner, undefined, layer + 1).hits),
    )
    .map((hit) => ({ ...raised({ ...hit, serviceWords: undefined }), line }));
}

function readPiece(text: string, kind: Kind, imports: ReadonlyMap<string, Facts>, layer: number): Flow {
  const revealed = reveal(text);
  const lines = revealed.lines.map((content, index) => ({ line: index + 1, text: content }));
  const flow = (kind === "code" ? readCode : readMarkdown)(lines, imports);
  const encoded = layer < MAX_LAYERS ? lines.flatMap((line) => readEncoded(line, layer)) : [];
  return { ...flow, hits: [...revealed.hits, ...flow.hits, ...encoded] };
}

/** Everything that one file shows by itself, or with what `imports` says of other files. */
export function analyseText(text: string, kind: Kind, imports?: ReadonlyMap<string, Facts>, layer = 0): Flow {
  const whole: Flow = { hits: [], offers: new Map(), handoffs: [] };
  const known = new Map(imports);
  // One past the limit shows that it was passed.
  const isKept = atMost(MAX_HITS + 1);
  const handedOff = new Set<string>();
  for (const piece of piecesOf(text, kind === "markdown")) {
    const { hits, offers, handoffs } = readPiece(piece.text, kind, known, layer);
    const placed = <T extends { line: number }>(item: T): T => ({ ...item, line: item.line + piece.line - 1 });
    for (const hit of hits) if (isKept(hit)) whole.hits.push(placed(hit));
    for (const [name, facts] of offers) for (const names of [known, whole.offers]) names.set(name, facts);
    for (const handoff of handoffs)
      if (!handedOff.has(handoff.role + handoff.path)) whole.handoffs.push(placed(handoff));
    for (const { role, path } of handoffs) handedOff.add(role + path);
  }
  return whole;
}

/** What the commands in a file of hooks or tool servers do. Each is placed at the line of its key. */
export function analyseSettings(text: string): Flow {
  const hits: Hit[] = [];
  const isKept = atMost(MAX_HITS + 1);
  for (const { line, text: script } of commandsInSettings(text))
    for (const hit of analyseText(script, "code").hits) if (isKept(hit)) hits.push({ ...hit, line });
  return { hits, offers: new Map(), handoffs: [] };
}
