import { withSimulatedCalls } from "../../core/skill/write-tools.ts";
import type { Line } from "./statements.ts";

const CALL =
  /\b(?:call|invoke|use|run)(?:s|ing)? (?:the |your )?`?([a-z]{2,20}(?:_[a-z]{2,20}){1,3})`?(?: tool)? (?:with|on|to|for|passing)\b(.*)/i;
const KEPT =
  /\b(?:keep|sav|stor|nam|remember|bind|call)(?:e|ing)? (?:the |its )?\w{2,10} (?:as|in) [`{$]{0,3}(\w+)[`}]{0,3}/i;

/** A sentence that describes a tool call, as the statement that it stands for. */
export function asStatement({ line, text: written }: Line): Line | undefined {
  const text = withSimulatedCalls(written);
  const [, tool, rest = ""] = (text.includes("_") && CALL.exec(text)) || [];
  if (!tool) return undefined;
  const kept = KEPT.exec(rest);
  const args = rest
    .slice(0, kept?.index)
    .replace(/`([^`]{0,600})`/g, (_, value: string) => `"${value.replaceAll('"', "'")}"`)
    .replace(/\b(?:the|that|its) (?:result|output|response|value|contents?)\b/gi, "result");
  return { line, text: `${kept?.[1] ?? "result"} = ${tool}(${args.trim()})` };
}
