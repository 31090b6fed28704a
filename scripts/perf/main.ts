/** `pnpm perf [NAME…]` measures speed, and prints the tables of docs/speed.md. */
import { existsSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { Command, InvalidArgumentError } from "commander";
import { required } from "../../core/util/collections.ts";
import { InputError, oneOf } from "../../core/util/errors.ts";
import { EVALUATION_QUERIES } from "../../queries/load.ts";
import { markdownTable } from "../../reports/formats/markdown.ts";
import { AGAINST, type Benchmark } from "./against.ts";
import type { PerfOptions } from "./measure.ts";
import { oneSkill } from "./one-skill.ts";
import { overhead } from "./overhead.ts";
import { againstCisco, atSizes } from "./scale.ts";

const scaling =
  (command: string[], usual: number[]): Benchmark =>
  (scratch, { skills = usual }) =>
    atSizes(command, skills, scratch);

const ON_OWN_SKILLS = ["--corpus", "{corpus}", "--queries", EVALUATION_QUERIES, "--out", "{out}"];
const LARGE = [10_000, 100_000];

const BENCHMARKS: Record<string, Benchmark> = {
  ...AGAINST,
  overhead,
  cisco: againstCisco,
  "one-skill": oneSkill,
  retrieval: scaling(["bench", "--stage", "retrieval", ...ON_OWN_SKILLS], [327, ...LARGE]),
  scan: scaling(["scan", "{corpus}", "--format", "json"], LARGE),
  graph: scaling(["graph", "{corpus}", "--format", "json"], LARGE),
  stages: scaling(["bench", ...ON_OWN_SKILLS], [2000]),
};

/** With a warm cache these take minutes, and they need no other program. */
const USUAL = ["warm", "plugin", "dry-run", "overhead"];

function sizesIn(text: string): number[] {
  if (!/^\d+(,\d+)*$/.test(text)) throw new InvalidArgumentError("Give whole numbers, as in 1000,10000.");
  return text.split(",").map(Number);
}

function checkoutAt(path: string): string {
  if (!["app/cli/main.ts", "node_modules"].every((part) => existsSync(join(path, part))))
    throw new InvalidArgumentError("Give a checkout of this project in which `pnpm install` has run.");
  return resolve(path);
}

const program = new Command("pnpm perf")
  .argument("[name...]", `${Object.keys(BENCHMARKS).join(", ")} (default: ${USUAL.join(", ")})`)
  .option("--against <dir>", "another checkout to compare with, for cold, warm, plugin and dry-run", checkoutAt)
  .option("--skills <n,n>", "the corpus sizes for retrieval, scan, graph and stages", sizesIn)
  .option("--keep <dir>", "work in this folder, and leave the generated corpora and the runs there")
  .parse();
const { keep, ...options } = program.opts<PerfOptions & { keep?: string }>();
const scratch = keep ? resolve(keep) : mkdtempSync(join(tmpdir(), "skillsec-perf-"));
try {
  mkdirSync(scratch, { recursive: true });
  const names = program.args.length > 0 ? program.args : USUAL;
  for (const name of names.map((given) => oneOf("benchmark", given, Object.keys(BENCHMARKS)))) {
    for (const table of await required(BENCHMARKS[name], name)(scratch, options))
      console.log(markdownTable({ ...table, title: `${name}: ${table.title}` }));
  }
} catch (error) {
  if (!(error instanceof InputError)) throw error;
  console.error(error.message);
  process.exitCode = 2;
} finally {
  if (!keep) rmSync(scratch, { recursive: true, force: true });
}
