import { sha256 } from "../../core/util/hash.ts";
import { isPartlyJudged, judgeEffect } from "../code/judge.ts";
import type { Parse } from "../code/parsers.ts";
import { readCode } from "../code/read.ts";
import type { Code, Place } from "../code/state.ts";
import { readComments } from "../prose/comments.ts";
import { contentMark, type Hit, raised } from "../rules/hit.ts";
import type { Purpose } from "../subjects/purpose.ts";
import { type Action, actionOf } from "./actions.ts";
import { isJudged, readSource, type Source } from "./sources.ts";

const MAX_LAYERS = 3;
const MAX_ACTIONS = 20_000;
const UNFOLLOWED = "Code too deep or too long to follow";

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
  const gaveUp = ({ file, line }: Pick<Place, "file" | "line">): void => {
    const source = firstOf.get(file);
    if (unfollowed.size === unfollowed.add(file).size) return;
    const texts = [...(source?.snippets ?? []), ...(source?.isScript ? [] : (source?.encoded ?? []))].map(
      ({ text }) => text,
    );
    const evidence = `${UNFOLLOWED} ${contentMark(sha256(texts.join("\n")))}`;
    report(source, [{ rule: "not-judged", severity: "medium", line, evidence }]);
  };
  readCode(sources, parse, {
    effect(effect) {
      report(readings.get(effect.unit.code), judgeEffect(effect, purpose));
      if (isPartlyJudged(effect)) gaveUp(effect.place);
      if (effect.unit.stance === "example") return;
      if (actions.length < MAX_ACTIONS) actions.push(actionOf(effect));
      else gaveUp(effect.place);
    },
    comments: (code, lines) => report(readings.get(code), readComments(lines, purpose)),
    gaveUp,
  });
  for (const source of sources)
    for (const { line, text } of source.encoded) {
      if (layer >= MAX_LAYERS) {
        gaveUp({ file: source.file, line });
        break;
      }
      const page = readSource("decoded", text, "page", purpose);
      page.snippets.push({ line: 1, text, language: "", stance: "ordered", isEmbedded: true });
      judgeSources([page], purpose, parse, layer + 1);
      if (page.hits.some((hit) => !isJudged(hit) && hit.evidence.startsWith(UNFOLLOWED)))
        gaveUp({ file: source.file, line });
      const hits = page.hits.filter(isJudged);
      report(
        source,
        hits.map(({ trace: _, ...hit }) => ({ ...raised(hit), line })),
      );
    }
  return actions;
}
