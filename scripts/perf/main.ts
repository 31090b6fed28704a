/** `pnpm perf [NAME…]` measures speed, and prints the tables of docs/speed.md. */
import { existsSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { Command, InvalidArgumentError } from "commander";
import { InputError, unknownName } from "../../core/util/errors.ts";
import { EVALUATION_QUERIES } from "../../queries/load.ts";
import { markdownTable } from "../../reports/formats/markdown.ts";
import type { Table } from "../../reports/table.ts";
import { changedPlugin, coldBench, dryRun, warmBench } from "./against.ts";
import { againstCisco, startup } from "./commands.ts";
import { againstPython, overhead } from "./embedding.ts";
import type { PerfOptions } from "./measure.ts";
import { atSizes, queryGrowth } from "./scale.ts";

type Benchmark = (scratch: string, options: PerfOptions) => Promise<Table[]>;

const scaling =
  (command: string[], usual: number[]): Benchmark =>
  (scratch, { skills = usual }) =>
    atSizes(command, skills, scratch);

const ON_OWN_SKILLS = ["--corpus", "{corpus}", "--queries", EVALUATION_QUERIES, "--out", "{out}"];
const LARGE = [10_000, 100_000];

const BENCHMARKS: Record<string, Benchmark> = {
  startup,
  cold: coldBench,
  warm: warmBench,
  plugin: changedPlugin,
  "dry-run": dryRun,
  overhead,
  queries: queryGrowth,
  python: againstPython,
  cisco: againstCisco,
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
  const chosen = (program.args.length > 0 ? program.args : USUAL).map((name) => {
    const benchmark = Object.hasOwn(BENCHMARKS, name) ? BENCHMARKS[name] : undefined;
    if (!benchmark) throw unknownName("benchmark", name, Object.keys(BENCHMARKS));
    return { name, benchmark };
  });
  for (const { name, benchmark } of chosen) {
    for (const table of await benchmark(scratch, options))
      console.log(markdownTable({ ...table, title: `${name}: ${table.title}` }));
  }
} catch (error) {
  if (!(error instanceof InputError)) throw error;
  console.error(error.message);
  process.exitCode = 2;
} finally {
  if (!keep) rmSync(scratch, { recursive: true, force: true });
}
