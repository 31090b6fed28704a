import { sha256 } from "../../core/util/hash.ts";
import { judgeEffect } from "../code/judge.ts";
import type { Parse } from "../code/parsers.ts";
import { readCode } from "../code/read.ts";
import type { Code } from "../code/state.ts";
import { readComments } from "../prose/comments.ts";
import { type Hit, raised } from "../rules/hit.ts";
import type { Purpose } from "../subjects/purpose.ts";
import { type Action, actionOf } from "./actions.ts";
import { isJudged, readSource, type Source } from "./sources.ts";

const MAX_LAYERS = 3;
const MAX_ACTIONS = 20_000;

/** Gives each source the hits of its code, its comments and its encoded text. Returns what the code does. */
export function judgeSources(sources: Source[], purpose: Purpose, parse: Parse, layer = 0): Action[] {
  const actions: Action[] = [];
  const firstOf = new Map(sources.toReversed().map((source) => [source.file, source]));
  const readings = new Map<Code, Source>(sources.map((source) => [source, source]));
  const reported = new Set<string>();
  const report = (source: Source | undefined, hits: Hit[]): void => {
    for (const hit of hits) {
      const key = `${source?.file} ${hit.line} ${hit.rule} ${hit.severity} ${hit.evidence}`;
      if (reported.size < reported.add(key).size) source?.hits.push(hit);
    }
  };
  const unfollowed = new Set<string>();
  readCode(sources, parse, {
    effect(effect) {
      report(readings.get(effect.unit.code), judgeEffect(effect, purpose));
      if (effect.unit.stance !== "example" && actions.length < MAX_ACTIONS) actions.push(actionOf(effect));
    },
    comments: (code, lines) => report(readings.get(code), readComments(lines, purpose)),
    gaveUp({ file, line }) {
      const source = firstOf.get(file);
      if (unfollowed.size === unfollowed.add(file).size) return;
      // Anything could hide in what was not followed, so accepting this holds only for this very content.
      const evidence = `Code too deep or too long to follow [content ${sha256(source?.snippets.map(({ text }) => text).join("\n") ?? "").slice(0, 32)}]`;
      report(source, [{ rule: "not-judged", severity: "medium", line, evidence }]);
    },
  });
  for (const source of layer < MAX_LAYERS ? sources : [])
    for (const { line, text } of source.encoded) {
      const page = readSource("decoded", text, "page", purpose);
      page.snippets.push({ line: 1, text, language: "", stance: "ordered", isEmbedded: true });
      judgeSources([page], purpose, parse, layer + 1);
      const hits = page.hits.filter(isJudged);
      report(
        source,
        hits.map(({ trace: _, ...hit }) => ({ ...raised(hit), line })),
      );
    }
  return actions;
}
