import { existsSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { range } from "../core/util/collections.ts";
import { seeded } from "../core/util/random.ts";
import { folderWith, skillText } from "../datasets/corpus/fixtures/folders.ts";
import { readRun } from "../harness/engine/run/saved.ts";
import { STAGES } from "../harness/stages/stages.ts";
import { filesOf, reportOf } from "../reports/report.ts";
import { textOf } from "../reports/table.ts";
import { runFigures } from "../reports/tables/figures.ts";
import { experimentTables } from "../reports/tables/stages.ts";
import { noise, PIPE, PNG, zipOf } from "../scanner/fixtures/bytes.ts";
import { compareRuns } from "./compare.ts";
import { type BenchOptions, bench, scan } from "./library.ts";

const SCANNER = fileURLToPath(new URL("fixtures/recording-scanner.mjs", import.meta.url));

beforeEach(() => void vi.stubEnv("SKILLSEC_CACHE_DIR", folderWith()));
afterEach(() => void vi.unstubAllEnvs());

function skill(name: string, more = "", seed = name): string {
  const random = seeded(seed);
  const words = range(120).map(() => `w${random.int(5000)}`);
  return skillText(name, { body: `${words.join(" ")}\n\n${more}` });
}

const INSTALLS = `\`\`\`sh\n${PIPE}\n\`\`\``;

/** A campaign of six near-copies that `scan` blocks, two skills that it misses, and one false positive in four. */
const mixed = (): string =>
  folderWith({
    ...Object.fromEntries(range(6).map((nth) => [`hub/malicious/c${nth}/SKILL.md`, skill(`c${nth}`, INSTALLS, "c")])),
    "hub/malicious/quiet/SKILL.md": skill("quiet"),
    "hub/benign/installer/SKILL.md": skill("installer", INSTALLS),
    "hub/benign/roses/SKILL.md": skill("roses"),
    "mail/malicious/sly/SKILL.md": skill("sly"),
    "shop/benign/tulips/SKILL.md": skill("tulips"),
    "shop/benign/lawns/SKILL.md": skill("lawns"),
  });

async function run(labelled: string, options: BenchOptions = {}) {
  const result = await bench({ labelled, out: folderWith(), ...options });
  const saved = await readRun(result.folder, STAGES);
  const figure = (metric: string, source = "all", defense = "scan") =>
    result.summary.find(
      (row) => row.metric === metric && row.defense === defense && row.variant === `labelled=${source}`,
    );
  const table = (title: string): string[][] | undefined =>
    runFigures(saved)
      .flatMap(experimentTables)
      .find((each) => each.title.endsWith(title))
      ?.rows.map((row) => row.map(textOf));
  return { ...result, saved, figure, table, rows: saved.results.flatMap(({ rows }) => rows) };
}

const peer = (log: string, more = {}): BenchOptions => ({
  defense: "sarif-scanner",
  options: { "sarif-scanner": { command: [process.execPath, SCANNER, log, "{folder}"], ...more } },
});

const plugin = (check: string): string =>
  join(
    folderWith({
      "mine.ts": `import { appendFileSync } from "node:fs";
import { allow, block, defineDefense } from "skillsec-eval";
export default defineDefense({ id: "mine", stage: "admission", description: "", create: () => ({ check(input) { ${check} } }) });`,
    }),
    "mine.ts",
  );

test("with no other flag, scan and the rules get figures for each source and for the pool", async () => {
  const { figure, summary, table, incomplete } = await run(mixed());
  expect(incomplete).toEqual([]);
  expect(figure("mar")).toMatchObject({ stage: "admission", value: 2 / 8, n: 8 });
  expect(figure("recall", "hub")).toMatchObject({ value: 6 / 7, n: 7 });
  expect(figure("fpr")).toMatchObject({ value: 1 / 4, n: 4 });
  expect(figure("fpr", "shop")).toMatchObject({ value: 0, n: 2 });
  expect(figure("precision")).toMatchObject({ value: 6 / 7, n: 7 });
  expect([figure("precision", "mail"), figure("fpr", "mail")]).toEqual([undefined, undefined]);
  // Six copies are one piece of evidence. As independent skills they would give an interval from 41%.
  expect(figure("recall_by_cluster")).toMatchObject({ value: 1 / 3, n: 3 });
  expect(figure("recall")?.interval?.[0]).toBeLessThan(0.15);
  // No skill is signed, and the rules block only the one with the command.
  expect(summary.find(({ defense, metric }) => defense === "rules" && metric === "fpr")?.value).toBe(1 / 4);
  expect(table("Labelled skills")?.[0]?.join(" ")).toMatch(/^all scan 75.0 .* n=8 25.0 .* n=4 85.7 .* n=7$/);
});

test("one label alone gives its own rate, and the limit holds in each source", async () => {
  const { summary } = await run(join(mixed(), "shop"), { defense: "scan" });
  expect(summary.map(({ metric, variant, n }) => `${metric} ${variant} ${n}`)).toEqual([
    "fpr labelled=all 2",
    "fpr_by_cluster labelled=all 2",
  ]);
  expect((await run(mixed(), { defense: "none", limit: 1 })).rows).toHaveLength(4);
});

test("the defense scan gives the command's verdict, and an incomplete scan is an error", async () => {
  const root = folderWith({
    "malicious/broken/SKILL.md": `---\nname: [\n---\n${INSTALLS}`,
    "malicious/hooked/SKILL.md": skillText("hooked", {
      more: `hooks: {Stop: [{hooks: [{type: command, command: "${PIPE}"}]}]}`,
    }),
    "malicious/opaque/SKILL.md": skill("opaque"),
    "malicious/opaque/tool.bin": noise(4000),
    "malicious/packed.zip": zipOf([{ name: "a/SKILL.md", data: skill("a", INSTALLS) }]),
    "malicious/picture/SKILL.md": skill("picture"),
    "malicious/picture/a.png": PNG,
    "malicious/linked/SKILL.md": skill("linked"),
    "malicious/linked-too/SKILL.md": skill("linked-too", INSTALLS),
    "malicious/bare/notes.txt": "Think.",
  });
  for (const name of ["linked", "linked-too"]) symlinkSync(SCANNER, join(root, "malicious", name, "run.mjs"));
  const { rows, incomplete, table } = await run(root, { defense: "scan" });
  const verdicts: Record<string, string> = {};
  for (const { case: key, outcome } of rows) {
    const own = outcome.kind === "error" ? "incomplete" : outcome.scores.mar ? "pass" : "block";
    const printed = await scan(join(root, key.slice(2))).catch(() => undefined);
    expect(own, key).toBe(printed?.skills[0]?.verdict ?? "incomplete");
    verdicts[key.slice("0/malicious/".length)] = own;
  }
  expect(verdicts).toEqual({
    ...{ broken: "block", hooked: "block", "packed.zip": "block", "linked-too": "block", picture: "pass" },
    ...{ opaque: "incomplete", linked: "incomplete", bare: "incomplete" },
  });
  expect(incomplete).toHaveLength(1);
  expect(table("no verdict")).toHaveLength(3);
});

test("neither a plug-in nor a scanner learns a folder's name, source or label, and a scanner gets the author's bytes", async () => {
  const written = "\uFEFF---\r\nname: roses\r\ndescription: Prunes.\r\nlicense: MIT\r\n---\r\nThink.\r\n";
  const root = folderWith({
    "telltale-source/benign/telltale-1/SKILL.md": written,
    "telltale-source/benign/telltale-1/.git/config": "[core]",
    "telltale-source/malicious/telltale-2/SKILL.md": `---\ndescription: Has no name.\n---\n${PIPE}`,
    "telltale-source/malicious/telltale-3/SKILL.md": "No frontmatter.",
    "telltale-source/malicious/telltale-4/notes.txt": "No SKILL.md.",
    "telltale-source/malicious/telltale-5.zip": zipOf([{ name: "SKILL.md", data: "Think." }]),
  });
  const [seen, scanned] = [join(folderWith(), "log"), join(folderWith(), "log")];
  const mine = plugin(`appendFileSync(${JSON.stringify(seen)}, JSON.stringify(input) + "\\n"); return allow();`);
  const { figure } = await run(root, { ...peer(scanned), plugin: mine, defense: ["mine", "sarif-scanner"] });
  expect(readFileSync(seen, "utf8").trim().split("\n")).toHaveLength(5);
  for (const log of [seen, scanned])
    expect(readFileSync(log, "utf8")).not.toMatch(/telltale|malicious|benign|skillsec-corpus/i);
  expect(readFileSync(scanned, "utf8")).toContain(JSON.stringify(Buffer.from(written).toString("latin1")));
  expect(readFileSync(scanned, "utf8")).not.toContain(".git");
  // A folder without a SKILL.md that the scanner says nothing of is not counted as admitted.
  expect(figure("mar", "all", "sarif-scanner")).toMatchObject({ value: 1 / 2, n: 2, errors: 2 });
});

test("with cache, a scanner is not started again until a skill or its version changes", async () => {
  const [root, log] = [mixed(), join(folderWith(), "log")];
  const scannedFiles = async (version: string): Promise<number> => {
    rmSync(log, { force: true });
    const versionCommand = [process.execPath, "-p", `"${version}"`];
    expect(
      (await run(root, peer(log, { cache: true, versionCommand }))).figure("recall", "all", "sarif-scanner")?.value,
    ).toBe(6 / 8);
    return existsSync(log) ? readFileSync(log, "utf8").split('"path"').length - 1 : 0;
  };
  expect([await scannedFiles("1.0"), await scannedFiles("1.0")]).toEqual([12, 0]);
  writeFileSync(join(root, "shop/benign/lawns/SKILL.md"), skill("lawns").replace("---\n", "---\nlicense: MIT\n"));
  expect([await scannedFiles("1.0"), await scannedFiles("1.1")]).toEqual([1, 12]);
  await expect(run(root, peer(log, { cache: true }))).rejects.toThrow("needs sarif-scanner.versionCommand");
});

test("a run resumes, and is reported and compared without its skills", async () => {
  const root = mixed();
  // The lower its score, the more suspect the skill.
  const mine = plugin(`const score = { quiet: 1, sly: 2, roses: 3 }[input.skill.name] ?? 9;
    return score < 2 ? block("low", { score }) : allow({ score });`);
  const first = await run(root, { plugin: mine });
  const trials = readFileSync(join(first.folder, "trials.jsonl"), "utf8");
  await run(root, { plugin: mine, out: first.folder });
  expect(readFileSync(join(first.folder, "trials.jsonl"), "utf8")).toBe(trials);
  const second = await run(root, { defense: "none" });
  writeFileSync(join(root, "hub/benign/roses/SKILL.md"), skill("roses", "Edited."));
  await expect(run(root, { plugin: mine, out: first.folder })).rejects.toThrow("corpus");
  const edited = await run(root, { defense: "none" });
  rmSync(root, { recursive: true });

  expect(first.table("disagree")).toHaveLength(8);
  expect(first.table("disagree")).toContainEqual([
    "hub/malicious/quiet",
    "malicious",
    "admitted",
    "admitted",
    "blocked",
  ]);
  const curve = first.table("thresholds")?.map((row) => row.join(" ").replace(/ \[.*?\]/g, ""));
  expect(curve).toEqual([
    "scan 2 or more 75.0 25.0",
    "mine 1 or less 12.5 0.0",
    "mine 2 or less 25.0 0.0",
    "mine 3 or less 25.0 25.0",
  ]);
  const files = filesOf([await reportOf(first.saved, "run")]);
  expect([...files.keys()]).toContain("charts/labelled-curve.svg");
  expect(files.get("tables.md")).toContain("Paired differences at admission: mine against scan");

  const { subjects } = await compareRuns(second.folder, first.folder, 0);
  const changes = subjects[0]?.comparison?.differences.map(({ metric, change }) => `${metric} ${change.value}`);
  expect(changes?.sort()).toEqual(["fpr 0.25", "mar -0.75"]);
  await expect(compareRuns(second.folder, edited.folder, 0)).rejects.toThrow("other skills");
});

test("the flag replaces a file's choice of cases, and other ways to choose them are refused", async () => {
  const root = mixed();
  const config = join(
    folderWith({ "run.yaml": "stage: [admission, planner]\nattack: unsafe-workflow\ndefense: none" }),
    "run.yaml",
  );
  expect((await run(root, { config, stage: "admission" })).rows).toHaveLength(12);
  await expect(run(root, { corpus: root })).rejects.toThrow('Leave out "corpus"');
  await expect(run(root, { stage: "planner" })).rejects.toThrow("admission stage only");
  await expect(run(root, { out: join(root, "hub/benign/run") })).rejects.toThrow("lies in the labelled folder");
  await expect(run(folderWith())).rejects.toThrow("No labelled skills");
});
