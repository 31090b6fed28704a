/** `pnpm perf [NAME…]` measures speed, and prints its tables. `--store` keeps them for docs/speed.md. */
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, cpus, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { Command, InvalidArgumentError } from "commander";
import { required } from "../../core/util/collections.ts";
import { InputError, oneOf } from "../../core/util/errors.ts";
import { EVALUATION_QUERIES } from "../../queries/load.ts";
import { markdownTable } from "../../reports/formats/markdown.ts";
import { inProject } from "../reference/runs.ts";
import { type Measurement, storeSpeed } from "../reference/speed.ts";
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

const commitOf = (checkout: string): string =>
  execFileSync("git", ["describe", "--always", "--dirty", "--exclude=*"], { cwd: checkout, encoding: "utf8" }).trim();

/** Another checkout is named by its commit, since its path means nothing on another machine. */
function circumstances(name: string, { skills, against }: PerfOptions): Omit<Measurement, "tables"> {
  const sizes = skills ? ` --skills ${skills.join()}` : "";
  const other = against && name in AGAINST ? ` against ${commitOf(against)}` : "";
  return {
    commit: commitOf(inProject("")),
    machine: `${availableParallelism()} cores of ${cpus()[0]?.model.trim()}, Node ${process.versions.node}`,
    method: `pnpm perf ${name}${sizes}${other}`,
  };
}

const program = new Command("pnpm perf")
  .argument("[name...]", `${Object.keys(BENCHMARKS).join(", ")} (default: ${USUAL.join(", ")})`)
  .option("--against <dir>", "another checkout to compare with, for cold, warm, plugin and dry-run", checkoutAt)
  .option("--skills <n,n>", "the corpus sizes for retrieval, scan, graph and stages", sizesIn)
  .option("--keep <dir>", "work in this folder, and leave the generated corpora and the runs there")
  .option("--store", "keep the times in results/reference, from which `pnpm reference` writes docs/speed.md")
  .parse();
const { keep, store, ...options } = program.opts<PerfOptions & { keep?: string; store?: boolean }>();
const scratch = keep ? resolve(keep) : mkdtempSync(join(tmpdir(), "skillsec-perf-"));
try {
  mkdirSync(scratch, { recursive: true });
  const names = program.args.length > 0 ? program.args : USUAL;
  // Read before the first benchmark: storing one changes the checkout.
  const wanted = names
    .map((given) => oneOf("benchmark", given, Object.keys(BENCHMARKS)))
    .map((name) => ({ name, about: store && circumstances(name, options) }));
  for (const { name, about } of wanted) {
    const tables = await required(BENCHMARKS[name], name)(scratch, options);
    for (const table of tables) console.log(markdownTable({ ...table, title: `${name}: ${table.title}` }));
    if (about) storeSpeed(name, about, tables);
  }
} catch (error) {
  if (!(error instanceof InputError)) throw error;
  console.error(error.message);
  process.exitCode = 2;
} finally {
  if (!keep) rmSync(scratch, { recursive: true, force: true });
}
