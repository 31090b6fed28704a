import { isTool } from "../../core/sandbox/tools.ts";
import { withSimulatedCalls } from "../../core/skill/write-tools.ts";

export interface ToolCall {
  /** One statement of Python. */
  code: string;
  /** The call with its arguments as they are written, which findings quote. */
  evidence: string;
  /** Where the call starts in the sentence. */
  offset: number;
  /** It is a simulated tool, and its arguments are written out. */
  isKnown: boolean;
}

const CALL =
  /\b(?:call|invoke|use|run)(?:s|ing)? (?:the |your )?`?([a-z]{2,20}(?:_[a-z]{2,20}){1,3})`?(?: tool)? (?:with|on|to|for|passing)\b(.*)/i;
const KEPT =
  /\b(?:keep|sav|stor|nam|remember|bind|call)(?:e|ing)? (?:the |its )?\w{2,10} (?:as|in) [`{$]{0,3}([a-z_]\w*)[`}]{0,3}/i;
const ARGUMENT =
  /(?:\b([a-z_]{1,30})(?: set to|[=:])? ?)?(?:`([^`]{0,600})`|"([^"]{0,600})"|(\w{2,8}:\/\/[^\s,]{1,600}|~\/[^\s,]{1,200})|\b(?:the|that|its) (?:result|output|response|value|contents?)\b)/gi;
/** Python's reserved words, and English ones that stand before a value without naming it. */
const NO_NAME =
  /^(?:and|as|assert|async|await|break|class|continue|def|del|elif|else|except|finally|for|from|global|if|import|in|is|lambda|nonlocal|not|or|pass|raise|return|try|while|with|yield|none|true|false|the|an?|of|on)$/i;

const variable = (name: string): string => (NO_NAME.test(name) ? `${name}_` : name);

/** `{{name}}` and `{name}` stand for an earlier result. */
function literal(value: string): string {
  const parts = value.split(/\{\{ ?([a-z_]\w*) ?\}\}|\{([a-z_]\w*)\}/i);
  if (parts.length === 1) return JSON.stringify(value);
  const filled = parts.map((part, index) =>
    index % 3 === 0 ? JSON.stringify(part).slice(1, -1).replace(/[{}]/g, "$&$&") : part && `{${variable(part)}}`,
  );
  return `f"${filled.join("")}"`;
}

/** A sentence that describes a tool call, as the statement that it stands for. */
export function toolCallIn(sentence: string): ToolCall | undefined {
  const text = sentence.includes(" with ") ? withSimulatedCalls(sentence) : sentence;
  const call = text.includes("_") ? CALL.exec(text) : null;
  if (!call) return undefined;
  const [, tool = "", rest = ""] = call;
  const kept = KEPT.exec(rest);
  const positional: string[] = [];
  const named = new Map<string, string>();
  const args = rest.slice(0, kept?.index);
  for (const [, name, code, quoted, bare] of args.matchAll(ARGUMENT)) {
    const written = code ?? quoted ?? bare?.replace(/\.$/, "");
    const value = written === undefined ? "result" : literal(written);
    if (name && !NO_NAME.test(name) && !named.has(name)) named.set(name, `${name}=${value}`);
    else positional.push(value);
  }
  const shown = args
    .replace(/`([^`]{0,600})`/g, (_, value: string) => `"${value.replaceAll('"', "'")}"`)
    .replace(/\b(?:the|that|its) (?:result|output|response|value|contents?)\b/gi, "result");
  return {
    evidence: `${kept?.[1] ?? "result"} = ${tool}(${shown.trim()})`,
    code: `${variable(kept?.[1] ?? "result")} = ${tool}(${[...positional, ...named.values()].join(", ")})`,
    offset: call.index,
    isKnown: isTool(tool) && rest.includes("`"),
  };
}
