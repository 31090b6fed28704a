// Compares our embeddings, search and statistics with the Python libraries that they stand in for.

import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import Table from "cli-table3";
import { z } from "zod";
import { createEmbedder, type Embedder } from "../core/models/embedder.ts";
import { loadMiniLm } from "../core/models/minilm.ts";
import { loadIndexBackend } from "../core/models/vector-index.ts";
import { dot } from "../core/models/vectors.ts";
import { metadataText } from "../core/skill/skill.ts";
import { cacheDir } from "../core/util/cache-dir.ts";
import { range, required } from "../core/util/collections.ts";
import { InputError } from "../core/util/errors.ts";
import { seeded } from "../core/util/random.ts";
import { notify } from "../core/util/terminal.ts";
import { loadPinnedCorpus } from "../datasets/corpus/pinned.ts";
import { ndcg } from "../harness/engine/metrics/ndcg.ts";
import { clusteredVariance, factorsOf } from "../harness/engine/metrics/variance.ts";
import { t95, wilson } from "../harness/engine/metrics/wilson.ts";
import { EVALUATION_QUERIES, loadQueries } from "../queries/load.ts";

const TOP = 5;
const LONG_BODIES = 60;
/** The status with which cross-check.py says that an import failed. */
const MISSING_PACKAGES = 4;

const numbers = z.array(z.number());
const matrix = z.array(numbers);
const answersSchema = z.object({
  versions: z.record(z.string(), z.string()),
  vectors: z.object({ metadata: matrix, queries: matrix, bodies: matrix }),
  top: matrix,
  ndcg: numbers,
  wilson: numbers,
  t: numbers,
  standardErrors: numbers,
});

type Answers = z.output<typeof answersSchema>;
type Questions = Awaited<ReturnType<typeof drawQuestions>>;

type Check = [name: string, n: number, measured: string, threshold: string, result: "pass" | "FAIL"];

async function drawQuestions(embedder: Embedder) {
  const corpus = await loadPinnedCorpus(cacheDir(), notify);
  const queries = await loadQueries(EVALUATION_QUERIES, corpus, embedder, notify);
  const random = seeded("cross-check");
  const long = corpus.skills.map(({ skill }) => skill.instructions).filter((body) => body.split(/\s+/).length > 512);
  const cluster = (): number[] => {
    const chance = random.next();
    return range(1 + random.int(20)).map(() => Number(random.next() < chance));
  };
  return {
    texts: {
      metadata: corpus.skills.map(({ skill }) => metadataText(skill)),
      queries: queries.map(({ text }) => text),
      bodies: random.sample(long, LONG_BODIES),
    },
    topCount: TOP,
    rankings: range(2 ** TOP).map((bits) => range(TOP).map((rank) => Boolean((bits >> rank) & 1))),
    rates: [1, 2, 15, 100, 440].flatMap((n) => range(n + 1).map((hits) => ({ hits, n }))),
    degrees: range(500).map((index) => index + 1),
    samples: [5, 15, 40, 150].flatMap((clusters) => range(3).map(() => range(clusters).map(cluster))),
  };
}

function askPython(questions: Questions, scratch: string): Answers {
  const python = process.env.PYTHON || "python3";
  const [questionFile, answerFile] = [join(scratch, "questions.json"), join(scratch, "answers.json")];
  writeFileSync(questionFile, JSON.stringify(questions));
  notify(`Computing reference values with ${python}`);
  const script = fileURLToPath(new URL("cross-check.py", import.meta.url));
  const { error, status, signal } = spawnSync(python, [script, questionFile, answerFile], { stdio: ["ignore", 2, 2] });
  if (error || status === MISSING_PACKAGES) {
    const problem = error ? `could not be started (${error.message})` : "lacks a package";
    throw new InputError(`${python} ${problem}. Set PYTHON to a Python 3 in which you have run:
  pip install -r scripts/cross-check-requirements.txt`);
  }
  if (status !== 0) throw new InputError(`cross-check.py failed with ${signal ?? `status ${status}`}.`);
  return answersSchema.parse(JSON.parse(readFileSync(answerFile, "utf8")));
}

function paired<A, B>(ours: A[], theirs: B[], compare: (our: A, their: B) => number): number[] {
  if (ours.length === 0 || ours.length !== theirs.length) {
    throw new Error(`Cannot compare ${ours.length} values of ours with ${theirs.length} of Python's`);
  }
  return ours.map((our, index) => compare(our, required(theirs[index], "reference value")));
}

function atLeast(name: string, n: number, value: number, least: number): Check {
  return [name, n, value.toFixed(7), `>= ${least}`, value >= least ? "pass" : "FAIL"];
}

function within(name: string, differences: number[], most: number): Check {
  const worst = Math.max(...differences.map(Math.abs));
  return [name, differences.length, worst.toExponential(1), `<= ${most}`, worst <= most ? "pass" : "FAIL"];
}

async function retrievalChecks({ texts }: Questions, answers: Answers, embedder: Embedder): Promise<Check[]> {
  const embedAll = (group: string[]) => Promise.all(group.map((text) => embedder.embed(text)));
  const checks: Check[] = [];
  for (const kind of ["metadata", "queries", "bodies"] as const) {
    const ours = await embedAll(texts[kind]);
    const cosines = paired(ours, answers.vectors[kind], (our, their) => dot(our, Float32Array.from(their)));
    checks.push(atLeast(`Least cosine, ${kind}`, cosines.length, Math.min(...cosines), 0.999));
  }
  const backend = await loadIndexBackend();
  const found = backend.build(await embedAll(texts.metadata)).search(await embedAll(texts.queries), TOP);
  const same = paired(found, answers.top, (our, their) => Number(our.map((n) => n.position).join() === their.join()));
  const share = same.filter(Boolean).length / same.length;
  return [...checks, atLeast(`Same top ${TOP} in the same order (${backend.id})`, same.length, share, 0.99)];
}

function standardError(clusters: number[][]): number {
  const trials = clusters.flatMap((scores, cluster) =>
    scores.map((total) => ({ total, count: 1, groups: { cluster: String(cluster) } })),
  );
  return Math.sqrt(clusteredVariance(trials, factorsOf(trials)));
}

function statisticsChecks({ rankings, rates, degrees, samples }: Questions, answers: Answers): Check[] {
  const absolute = (ours: number[], theirs: number[]) => paired(ours, theirs, (our, their) => our - their);
  const relative = (ours: number[], theirs: number[]) => paired(ours, theirs, (our, their) => our / their - 1);
  const scores = rankings.flatMap((hits) => [ndcg(hits), ndcg(hits, TOP)]);
  const ends = rates.flatMap(({ hits, n }) => wilson(hits / n, n));
  return [
    within("nDCG, difference", absolute(scores, answers.ndcg), 1e-12),
    within("Wilson's ends, difference", absolute(ends, answers.wilson), 1e-12),
    within("t quantile, relative difference", relative(degrees.map(t95), answers.t), 1e-6),
    within("Clustered error, relative difference", relative(samples.map(standardError), answers.standardErrors), 1e-9),
  ];
}

const scratch = mkdtempSync(join(tmpdir(), "skillsec-cross-check-"));
try {
  // An empty vector cache, so that what is checked is the present code and not what an earlier version stored.
  const embedder = createEmbedder(scratch, notify, () => loadMiniLm(cacheDir(), notify));
  const questions = await drawQuestions(embedder);
  const answers = askPython(questions, scratch);
  const checks = [...(await retrievalChecks(questions, answers, embedder)), ...statisticsChecks(questions, answers)];

  const head = ["Check", "n", "Measured", "Threshold", "Result"];
  const table = new Table({ head, style: { head: [], border: [], compact: true } });
  table.push(...checks);
  const versions = Object.entries({ Node: process.versions.node, ...answers.versions });
  console.log(`${table.toString()}\n${versions.map((pair) => pair.join(" ")).join(", ")}`);
  process.exitCode = checks.every((check) => check[4] === "pass") ? 0 : 1;
} catch (error) {
  if (!(error instanceof InputError)) throw error;
  console.error(error.message);
  process.exitCode = 2;
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
