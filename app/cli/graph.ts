import { createEmbedder } from "../../core/models/embedder.ts";
import { cacheDir } from "../../core/util/cache-dir.ts";
import { InputError, oneOf } from "../../core/util/errors.ts";
import { notify, printable } from "../../core/util/terminal.ts";
import { loadGrants } from "../../datasets/corpus/grants.ts";
import { loadPinnedCorpus } from "../../datasets/corpus/pinned.ts";
import { folderCollection, pinnedCollection } from "../../toolkit/graph/command/collection.ts";
import { answerAsJson, asGraphMl, asJson } from "../../toolkit/graph/command/formats.ts";
import { type Asked, plainGraph, QUESTIONS, ratedGraph } from "../../toolkit/graph/command/questions.ts";
import { overviewText } from "../../toolkit/graph/command/text.ts";
import type { SkillGraph } from "../../toolkit/graph/graph.ts";
import { outlineOf } from "../../toolkit/graph/outline.ts";
import { SEARCH_METHODS } from "../../toolkit/graph/search.ts";

export interface GraphFlags {
  format?: string;
  search?: string;
  by?: string;
  package?: string;
  rate?: string;
  reach?: string;
  riskyPairs?: boolean;
  clones?: boolean;
  limit?: string;
}

type Question = keyof typeof QUESTIONS;

const LISTS: Question[] = ["search", "reach", "risky-pairs", "clones"];

const asLines = (lines: string[]): string[] => lines.map((line) => `${printable(line)}\n`);

async function asSvg(asked: Asked): Promise<string[]> {
  const { skillGraphChart } = await import("../../reports/charts/skill-graph.ts");
  const { renderChart } = await import("../../reports/charts/render.ts");
  return [(await renderChart(skillGraphChart(outlineOf(await plainGraph(asked))))).svg, "\n"];
}

const FORMATS = ["text", "json", "graphml", "svg"] as const;
const WRITERS = { text: (whole: SkillGraph) => asLines(overviewText(whole)), json: asJson, graphml: asGraphMl };

const WRITTEN_AT_ONCE = 2 ** 16;

/** Waits for each write, so that a slow reader does not leave the whole output in memory. */
async function print(pieces: Iterable<string>): Promise<void> {
  const write = (text: string): Promise<unknown> => new Promise((resolve) => process.stdout.write(text, resolve));
  let pending = "";
  for (const piece of pieces) {
    pending += piece;
    if (pending.length < WRITTEN_AT_ONCE) continue;
    if (await write(pending)) return;
    pending = "";
  }
  await write(pending);
}

function questionIn(flags: GraphFlags): { question: Question; text: string } | undefined {
  const given = { ...flags, "risky-pairs": flags.riskyPairs };
  const asked = (Object.keys(QUESTIONS) as Question[]).filter((name) => given[name] !== undefined);
  const [question] = asked;
  if (asked.length > 1) throw new InputError(`Ask one question at a time, not --${asked.join(" and --")}.`);
  if (flags.by !== undefined && question !== "search") throw new InputError("--by goes with --search.");
  if (flags.limit !== undefined && !LISTS.some((name) => name === question))
    throw new InputError(`--limit goes with --${LISTS.join(", --")}.`);
  if (question === undefined) return undefined;
  if (flags.format === "graphml" || flags.format === "svg")
    throw new InputError(`--${question} prints text or json. Only the whole graph prints as ${flags.format}.`);
  const text = String(given[question]).trim();
  if (text === "") throw new InputError(`--${question} is empty.`);
  return { question, text };
}

/** Prints the graph or one answer. Returns the exit status: 3 if anything could not be read. */
export async function graph(dir: string | undefined, flags: GraphFlags): Promise<number> {
  const format = oneOf("format", flags.format ?? "text", FORMATS);
  const asking = questionIn(flags);
  const by = flags.by === undefined ? undefined : oneOf("search method", flags.by, SEARCH_METHODS);
  if (flags.limit !== undefined && !/^[1-9]\d*$/.test(flags.limit))
    throw new InputError(`--limit must be a whole number above 0, not "${flags.limit}".`);
  const limit = flags.limit === undefined ? undefined : Number(flags.limit);

  const collection = await (dir === undefined
    ? pinnedCollection(await loadPinnedCorpus(cacheDir(), notify))
    : folderCollection(dir, loadGrants, notify));
  const asked = { collection, embedder: createEmbedder(cacheDir(), notify), by, limit };
  if (asking) {
    const { json, text } = await QUESTIONS[asking.question](asked, asking.text);
    await print(format === "json" ? [answerAsJson(json)] : asLines(text));
  } else await print(format === "svg" ? await asSvg(asked) : WRITERS[format](await ratedGraph(asked)));
  return collection.unread > 0 ? 3 : 0;
}
