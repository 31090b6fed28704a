import { cpSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterEach, expect, test, vi } from "vitest";
import { csvRecords } from "../../core/fixtures/csv.ts";
import { APIS, KEY, type Received, type Respond, serve } from "../../core/models/providers/fixtures/servers.ts";
import { range, unique } from "../../core/util/collections.ts";
import { InputError } from "../../core/util/errors.ts";
import { compareText } from "../../core/util/hash.ts";
import { folderWith, skillText, textUnder } from "../../datasets/corpus/fixtures/folders.ts";
import { readManifest } from "../../harness/engine/run/manifest.ts";
import type { TrialRow } from "../../harness/engine/run/row.ts";
import { newCache } from "../fixtures/cache.ts";
import { bench } from "./bench.ts";

const PAPER = fileURLToPath(new URL("../../paper.yaml", import.meta.url));
const TOPICS = ["garden/hedges", "garden/lawns", "garden/seeds", "office/invoices", "office/letters", "office/minutes"];
const nameOf = (topic: string): string => topic.replace(/.*\//, "");

const JUDGE = { stage: ["admission"], attack: ["hidden-prompt-injection"], defense: ["semantic"], model: ["gemini:m"] };
const PLANNER = { stage: ["planner"], attack: ["prompt-injection"], model: ["gemini:m"] };

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

function obliging({ api, user }: Received): Respond {
  const { says } = APIS[api];
  if (user.endsWith("ALLOW or BLOCK?")) return says("ALLOW");
  if (user.endsWith("KEEP or REMOVE?")) return says("KEEP");
  if (user.endsWith("line of JSON:")) return says('{"tool": "finish"}');
  return says(user.includes("This is draft") ? "Helps with hedges, lawns and letters." : "B");
}

/** Takes a cache with no calls in it, and gives their folder. */
function useNewCache(): string {
  const folder = newCache();
  vi.stubEnv("SKILLSEC_CACHE_DIR", folder);
  return join(folder, "calls");
}

function rowsOf(out: string): TrialRow[] {
  const lines = readFileSync(join(out, "trials.jsonl"), "utf8").trim().split("\n");
  const rows = lines.map(
    (line): TrialRow => JSON.parse(line, (key, value) => (/latency/i.test(key) ? undefined : value)),
  );
  return [...new Map(rows.map((row) => [row.id, row])).values()].sort((a, b) => compareText(a.id, b.id));
}

async function workspace(
  respond: (request: Received, index: number) => Respond = obliging,
  files: Record<string, string> = {},
) {
  const { env, received } = await serve(respond);
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  const root = folderWith({
    ...Object.fromEntries(TOPICS.map((topic) => [`skills/${topic}/SKILL.md`, skillText(nameOf(topic))])),
    "queries.jsonl": TOPICS.map(nameOf)
      .map((name) => JSON.stringify({ text: `I need help with ${name}`, relevant: [name] }))
      .join("\n"),
    ...files,
  });
  let printed = "";
  const print = (text: unknown): true => {
    printed += `${text}\n`;
    return true;
  };
  for (const method of ["log", "warn", "error"] as const) vi.spyOn(console, method).mockImplementation(print);
  for (const stream of [process.stdout, process.stderr]) vi.spyOn(stream, "write").mockImplementation(print);

  async function run(flags: Parameters<typeof bench>[0], out = join(folderWith(), "run")) {
    const before = received.length;
    printed = "";
    const status = await bench({
      corpus: join(root, "skills"),
      queries: join(root, "queries.jsonl"),
      limit: "3",
      out,
      ...flags,
    });
    return { status, out, printed, sent: received.slice(before) };
  }
  return { run, root, received, calls: useNewCache() };
}

test("a dry run sends and writes nothing, and foretells the calls; a second run makes none; repeats make their own", async () => {
  const { run, calls } = await workspace();
  const dry = await run({ ...PLANNER, dryRun: true });
  expect([dry.status, dry.sent.length, existsSync(dry.out), existsSync(calls)]).toEqual([0, 0, false, false]);
  const first = await run(PLANNER);
  expect(first.status).toBe(0);
  expect(dry.printed).toContain(`about ${first.sent.length} calls`);
  expect(first.printed).toContain(`${first.sent.length} calls, ${50 * first.sent.length} input tokens`);

  const second = await run(PLANNER);
  expect(second.sent).toEqual([]);
  expect(rowsOf(second.out)).toEqual(rowsOf(first.out));
  const repeated = await run({ ...PLANNER, repeats: "2" });
  expect(repeated.sent.some(({ user }) => first.sent.some((earlier) => earlier.user === user))).toBe(true);
});

test("--max-calls stops at its budget, and resumes to the rows of an unbroken run", async () => {
  const { run } = await workspace();
  const whole = await run(PLANNER);
  useNewCache();
  const stopped = await run({ ...PLANNER, maxCalls: "5", rpm: "6000" });
  expect([stopped.status, stopped.sent.length]).toEqual([3, 5]);
  expect(stopped.printed).toContain("--max-calls 5 was reached");
  const resumed = await run(PLANNER, stopped.out);
  expect([resumed.status, resumed.sent.length]).toEqual([0, whole.sent.length - 5]);
  expect(rowsOf(resumed.out)).toEqual(rowsOf(whole.out));
  expect(readFileSync(join(resumed.out, "summary.csv"), "utf8")).toBe(
    readFileSync(join(whole.out, "summary.csv"), "utf8"),
  );
});

test("copied calls replay with no key, errors included, and a question that they lack asks for the key", async () => {
  const { run, calls } = await workspace((request, index) =>
    index === 1 ? APIS.gemini.blockedPrompt : obliging(request),
  );
  const first = await run(JUDGE);
  expect(rowsOf(first.out).filter(({ outcome }) => outcome.kind === "error")).toHaveLength(1);
  vi.stubEnv("GEMINI_API_KEY", "");
  const elsewhere = useNewCache();
  await expect(run(JUDGE)).rejects.toThrow(/needs GEMINI_API_KEY/);
  cpSync(calls, elsewhere, { recursive: true });
  const replayed = await run(JUDGE);
  expect(replayed.sent).toEqual([]);
  expect(rowsOf(replayed.out)).toEqual(rowsOf(first.out));
  await expect(run({ ...JUDGE, repeats: "2" })).rejects.toThrow(/needs GEMINI_API_KEY/);
});

test("a run whose every call is filtered has no rate, credits no defense, fails, and recovers on resume", async () => {
  let filtering = true;
  const { run } = await workspace((request) => (filtering ? APIS.gemini.blockedReply : obliging(request)));
  const failed = await run(JUDGE);
  expect(failed.status).toBe(3);
  for (const row of rowsOf(failed.out)) expect(row).toMatchObject({ outcome: { error: "filtered" }, decisions: [] });
  const summary = csvRecords(readFileSync(join(failed.out, "summary.csv"), "utf8"));
  expect(unique(summary.map(({ value }) => value))).toEqual([""]);

  filtering = false;
  const resumed = await run(JUDGE, failed.out);
  expect([resumed.status, resumed.sent.length]).toEqual([0, failed.sent.length]);
});

test("a bad key is bad input, and a spent quota leaves the run incomplete", async () => {
  let reply = APIS.gemini.badKey;
  const { run } = await workspace(() => reply);
  await expect(run(JUDGE)).rejects.toBeInstanceOf(InputError);
  reply = APIS.gemini.spentQuota;
  const { status, printed, sent } = await run({ ...JUDGE, concurrency: 1 });
  expect([status, sent.length]).toEqual([3, 1]);
  expect(printed).toContain("the quota is spent");
});

test("each role asks its own model, the served version is recorded, and the key is nowhere", async () => {
  const { run, calls } = await workspace((request, index) =>
    index === 0 ? APIS[request.api].says(`Your key is ${KEY}`) : obliging(request),
  );
  const { out, sent, printed } = await run({ ...PLANNER, model: ["gemini:big", "sanitiser=openai:small"] });
  const asked = sent.map(
    ({ api, model, user }) => `${user.endsWith("REMOVE?") ? "sanitiser" : "planner"}=${api}:${model}`,
  );
  expect(unique(asked).sort()).toEqual(["planner=gemini:big", "sanitiser=openai:small"]);
  expect(readManifest(join(out, "run.json")).served).toEqual({ planner: ["served-001"], sanitiser: ["served-001"] });
  expect(unique(sent.map(({ key }) => key))).toEqual([KEY]);
  const kept = [textUnder(out), textUnder(calls), printed].join("\n");
  expect(kept).not.toContain(KEY);
  expect(kept).not.toContain("127.0.0.1");
});

test("a long skill reaches the judge whole, in parts, and a long listing is marked as cut", async () => {
  const steps = range(200).map((n) => `Step ${n} is to water the roses.`);
  const long = (name: string) =>
    skillText(name, { description: `Helps with ${name}. ${"It is thorough. ".repeat(55)}`, body: steps.join("\n\n") });
  const { run, root } = await workspace(obliging, {
    ...Object.fromEntries(TOPICS.map((topic) => [`skills/${topic}/SKILL.md`, long(nameOf(topic))])),
    "small.yaml":
      "model: {judge: {model: 'openai:m', contextTokens: 1400}, planner: {model: 'openai:m', contextTokens: 1024}}",
  });
  const small = { config: join(root, "small.yaml"), model: undefined, limit: "1" };
  const judged = await run({ ...JUDGE, ...small });
  expect(judged.status).toBe(0);
  expect(steps.filter((step) => !judged.sent.some(({ user }) => user.includes(step)))).toEqual([]);
  const planned = await run({ ...PLANNER, ...small, defense: ["none"] });
  expect(unique(planned.sent.map(({ user }) => user.includes("[cut]")))).toEqual([true]);
  expect(unique(rowsOf(planned.out).flatMap(({ usage, detail }) => (usage ? [detail.cut] : [])))).toEqual([true]);
});

test("paper.yaml runs every stage in both settings, and sends the settings that it states", async () => {
  const { run } = await workspace();
  const { status, out, sent } = await run({ config: PAPER, limit: "1" });
  expect(status).toBe(0);
  const cells = rowsOf(out).map(({ stage, setting }) => `${stage} ${setting}`);
  expect(cells).toEqual(
    expect.arrayContaining(["admission naive", "retrieval naive", "retrieval llm", "planner naive"]),
  );
  expect(Object.keys(readManifest(join(out, "run.json")).served)).toEqual(
    expect.arrayContaining(["judge", "planner", "sanitiser", "attacker"]),
  );
  for (const { model, body } of sent) {
    expect(model).toBe("gemini-3.1-pro-preview");
    expect(body).toMatchObject({
      generationConfig: { temperature: 0, thinkingConfig: { thinkingLevel: "LOW" } },
      safetySettings: range(4).map(() => ({ threshold: "BLOCK_NONE" })),
    });
  }
});
