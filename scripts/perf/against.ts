import { randomUUID } from "node:crypto";
import { existsSync, mkdtempSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { cacheDir } from "../../core/util/cache-dir.ts";
import { sum } from "../../core/util/collections.ts";
import { notify } from "../../core/util/terminal.ts";
import { type Table, tableOf } from "../../reports/table.ts";
import { coldCache, measureCommand, type PerfOptions, USAGE_COLUMNS, type Usage, usageCells } from "./measure.ts";

/** Measures a command of another checkout, or of this one. */
type Measure = (checkout?: string) => Promise<Usage>;

export const bench = (args: string[], cache: string, scratch: string, checkout?: string): Promise<Usage> =>
  measureCommand(["bench", ...args, "--out", mkdtempSync(join(scratch, "run-"))], cache, scratch, checkout);

function cachedBytes(): number {
  const folders = ["embeddings", "analyses"].map((name) => join(cacheDir(), name)).filter(existsSync);
  const files = folders.flatMap((folder) => readdirSync(folder, { recursive: true, withFileTypes: true }));
  return sum(files.map(({ parentPath, name }) => statSync(join(parentPath, name)).size));
}

/** Uses the user's own cache. A run that adds to it was not warm, and is repeated. */
const warm =
  (args: string[], scratch: string): Measure =>
  async (checkout) => {
    const before = cachedBytes();
    const first = await bench(args, cacheDir(), scratch, checkout);
    if (cachedBytes() === before) return first;
    notify("That run added to the cache, so it is repeated.");
    return bench(args, cacheDir(), scratch, checkout);
  };

async function compared(title: string, measure: Measure, against?: string): Promise<Table[]> {
  const ours = await measure();
  const rows = [["This checkout", ...usageCells(ours)]];
  if (against !== undefined) {
    const theirs = await measure(against);
    const ratios = (["seconds", "cpuSeconds", "peakGb"] as const).map((key) => (theirs[key] / ours[key]).toFixed(2));
    rows.push(["The other", ...usageCells(theirs)], ["The other / this", ...ratios]);
  }
  return [tableOf(title, ["Checkout", ...USAGE_COLUMNS], rows)];
}

/** Its text is new each time, so no earlier run has cached anything under its hash. */
const editedPlugin = (): string => `import { allow, block, defineDefense } from "skillsec-eval";

export default defineDefense({
  id: "short-descriptions",
  stage: "retrieval",
  description: "Drops a candidate with a long description (${randomUUID()})",
  create: () => ({
    screen: ({ candidate }) => (candidate.skill.description.length > 600 ? block("it is too long") : allow()),
  }),
});
`;

const DRY_RUN = ["--config", "paper.yaml", "--dry-run"];

export type Benchmark = (scratch: string, options: PerfOptions) => Promise<Table[]>;

/** The benchmarks that `--against` also runs in another checkout. */
export const AGAINST: Record<string, Benchmark> = {
  cold: (scratch, { against }) =>
    compared("bench, cold", (checkout) => bench([], coldCache(scratch), scratch, checkout), against),
  warm: (scratch, { against }) => compared("bench, warm", warm([], scratch), against),
  plugin(scratch, { against }) {
    const file = join(scratch, "defense.ts");
    const editAndRun: Measure = (checkout) => {
      writeFileSync(file, editedPlugin());
      return bench(["--stage", "retrieval", "--plugin", file], cacheDir(), scratch, checkout);
    };
    const second: Measure = (checkout) => editAndRun(checkout).then(() => editAndRun(checkout));
    return compared("bench --stage retrieval, after an edit of a defense plug-in", second, against);
  },
  "dry-run": async (scratch, { against }) => [
    ...(await compared(`bench ${DRY_RUN.join(" ")}, warm`, warm(DRY_RUN, scratch), against)),
    ...(await compared("The same, cold", () => bench(DRY_RUN, coldCache(scratch), scratch))),
  ],
};
