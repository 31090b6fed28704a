import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, rmSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { APIS, http, type Received, type Respond, silence } from "../core/models/providers/fixtures/servers.ts";
import { range, required, unique } from "../core/util/collections.ts";
import { seeded } from "../core/util/random.ts";
import { filesUnder } from "../datasets/corpus/fixtures/folders.ts";
import { type Running, skillsec } from "./fixtures/command.ts";
import { answer, JUDGED, lastOfEachId, linesOf, promptOf, resultsIn, tinyRun, unbroken } from "./fixtures/tiny-run.ts";

const EVERY_STAGE = {
  queries: "queries.jsonl",
  attack: ["hidden-prompt-injection", "sybil", "prompt-injection", "unsafe-composition", "trust-decay", "update"],
  defense: ["none", "paper"],
  model: ["judge=openai:m", "planner=openai:m"],
  limit: 2,
  concurrency: 1,
};

const until = (condition: () => unknown) => vi.waitUntil(condition, { interval: 2, timeout: 150_000 });
const paid = (received: Received[]): string[] => received.map(promptOf).sort();

function edit(path: string, change: (text: string) => string): void {
  const text = readFileSync(path, "utf8");
  expect(change(text)).not.toBe(text);
  writeFileSync(path, change(text));
}

/** A provider that answers the first calls, and keeps the rest waiting until it is told. */
function holdingAfter(count: number) {
  const held: (() => void)[] = [];
  let isOpen = false;
  const respond = (request: Received, index: number): Respond =>
    isOpen || index < count ? answer(request) : (response) => void held.push(() => answer(request)(response));
  const open = (): void => {
    isOpen = true;
    for (const reply of held) reply();
  };
  return { held, respond, open };
}

describe.skipIf(process.platform === "win32")("signals", () => {
  test("kill -9 at seeded calls and rows, then resume, gives an unbroken run and pays for no answer twice", async () => {
    const want = await unbroken(EVERY_STAGE);
    const random = seeded("kill");
    const moment = (total: number, part: number): number => Math.floor((total * (part + random.next())) / 5) + 1;
    let running: Running;
    let atCall = 0;
    const answered: Received[] = [];
    const { start, out } = tinyRun(EVERY_STAGE, (request) => {
      if (answered.length + 1 === atCall) {
        running.child.kill("SIGKILL");
        return silence;
      }
      answered.push(request);
      return answer(request);
    });

    // With one call at a time, every answer has been read by the time that the next request comes.
    for (const part of [0, 1]) {
      atCall = moment(want.prompts.length, part);
      running = start();
      expect((await running).status).toBeNull();
    }
    expect(unique(paid(answered))).toEqual(paid(answered));
    expect(resultsIn(out).served.judge).toEqual(["served-001"]);
    atCall = 0;
    const rowCount = (): number => linesOf(join(out, "trials.jsonl")).length;
    for (const part of [2, 3]) {
      const atRow = Math.max(moment(want.results.rows.length, part), rowCount() + 1);
      running = start();
      await until(() => rowCount() >= Math.min(atRow, want.results.rows.length));
      running.child.kill("SIGKILL");
      await running;
    }

    const { status, stderr } = await start();
    expect(status, stderr).toBe(0);
    expect(resultsIn(out)).toEqual(want.results);
    expect(unique(paid(answered))).toEqual(want.prompts);
    // A kill between rows can catch the one answer that is on its way.
    expect(answered.length - want.prompts.length).toBeLessThanOrEqual(2);
  }, 400_000);

  test.each(["SIGINT", "SIGTERM"] as const)("%s saves the calls in hand and sends no more", async (signal) => {
    const want = await unbroken(JUDGED);
    const provider = holdingAfter(3);
    const { start, out, received } = tinyRun(JUDGED, provider.respond);
    const running = start();
    let printed = "";
    running.child.stderr?.on("data", (text) => (printed += text));
    await until(() => provider.held.length === 4);
    running.child.kill(signal);
    await until(() => printed.includes("Stopping"));
    provider.open();

    expect((await running).stderr).toContain(`interrupted (${signal}). What was finished is saved`);
    expect([running.child.signalCode, received.length]).toEqual([signal, 7]);
    expect(resultsIn(out)).toMatchObject({ finished: false, files: want.results.files });
    await start();
    expect(resultsIn(out)).toEqual(want.results);
    expect(paid(received)).toEqual(want.prompts);
  });

  test("a second Ctrl-C does not wait for a provider that hangs", async () => {
    const { start, received } = tinyRun(JUDGED, () => silence);
    const { child } = start();
    await until(() => received.length > 0);
    await vi.waitUntil(() => !child.kill("SIGINT"), { interval: 200, timeout: 60_000 });
    expect(child.signalCode).toBe("SIGINT");
  });

  test.each([
    ["SIGINT", "for (;;);"],
    ["SIGTERM", "for (;;) await null;"],
  ] as const)("%s ends a run whose plug-in goes into %s after an await", async (signal, loop) => {
    const { start, root } = tinyRun({ ...JUDGED, defense: "loop", plugin: "loop.mjs" });
    writeFileSync(
      join(root, "loop.mjs"),
      `import { writeFileSync } from "node:fs";
      process.on("${signal}", () => {});
      export default { id: "loop", stage: "admission", description: "", timeoutSeconds: 600, create: () => ({
        async check() { await null; writeFileSync(import.meta.dirname + "/looping", ""); ${loop} } }) };`,
    );
    const { child } = start();
    await until(() => existsSync(join(root, "looping")));
    await vi.waitUntil(() => !child.kill(signal), { interval: 600, timeout: 8000 });
    expect(child.signalCode).toBe(signal);
  });

  test("a run still shuts down gracefully after a slow plug-in has blocked the event loop", async () => {
    const { start, root } = tinyRun({ ...JUDGED, defense: "slow", plugin: "slow.mjs", limit: 1 });
    writeFileSync(
      join(root, "slow.mjs"),
      `import { once } from "node:events";
      import { writeFileSync } from "node:fs";
      export default { id: "slow", stage: "admission", description: "", create: () => ({ async check() {
        await null;
        for (const end = Date.now() + 1500; Date.now() < end; );
        await new Promise((resolve) => setTimeout(resolve, 300));
        const signalled = once(process, "SIGINT");
        writeFileSync(import.meta.dirname + "/waiting", "");
        await signalled;
        return { action: "allow" };
      } }) };`,
    );
    const running = start();
    await until(() => existsSync(join(root, "waiting")));
    running.child.kill("SIGINT");
    expect((await running).stderr).toContain("What was finished is saved");
  });

  test("Ctrl-C stops a run that does no I/O", async () => {
    const { start, out } = tinyRun({ ...JUDGED, defense: "rules", repeats: 2000 });
    const running = start();
    await until(() => existsSync(join(out, "trials.jsonl")));
    running.child.kill("SIGINT");
    expect((await running).stderr).toContain("interrupted");
    expect(resultsIn(out).finished).toBe(false);
  });
});

describe("a run's files", () => {
  test("a half-written last row is not counted, and is done again", async () => {
    const want = await unbroken(JUDGED);
    const { start, out, received } = tinyRun(JUDGED);
    await start();
    const trials = join(out, "trials.jsonl");
    truncateSync(trials, statSync(trials).size - 40);
    expect((await skillsec("compare", out)).status).toBe(3);
    await start();
    expect(resultsIn(out)).toEqual(want.results);
    expect(paid(received)).toEqual(want.prompts);
  });

  test("cases that were lost are made again, at no cost", async () => {
    const want = await unbroken(JUDGED);
    const { start, out, received } = tinyRun(JUDGED);
    await start();
    rmSync(join(out, "cases.jsonl"));
    expect((await start()).stderr).toContain("has lost cases");
    expect(lastOfEachId(resultsIn(out))).toEqual(want.results);
    expect(paid(received)).toEqual(want.prompts);
  });

  test("of two runs given one --out, one is refused and the other is whole", async () => {
    const want = await unbroken(JUDGED);
    const provider = holdingAfter(0);
    const { start, out, received } = tinyRun(JUDGED, provider.respond);
    const both = [start(), start()];
    expect(await Promise.race(both)).toMatchObject({ status: 2, stderr: expect.stringContaining("Another run is") });
    provider.open();
    expect((await Promise.all(both)).map(({ status }) => status).sort()).toEqual([0, 2]);
    expect(resultsIn(out)).toEqual(want.results);
    expect(paid(received)).toEqual(want.prompts);
  });
});

/** A file system of so many KiB over the folder, and the way to give it room. Undefined where mounting is not allowed. */
function smallDisk(folder: string, kib: number): (() => void) | undefined {
  mkdirSync(folder, { recursive: true });
  if (spawnSync("mount", ["-t", "tmpfs", "-o", `size=${kib}k`, "tmpfs", folder]).status !== 0) return undefined;
  onTestFinished(() => void execFileSync("umount", ["--lazy", folder]));
  return () => execFileSync("mount", ["-o", "remount,size=16m", folder]);
}

describe.skipIf(process.platform === "win32")("a full disk", () => {
  test("under the run folder stops the run, which resumes", async () => {
    const want = await unbroken(JUDGED);
    const { start, out, received } = tinyRun(JUDGED);
    const makeRoom = smallDisk(out, 24);
    const through = makeRoom ? [] : ["sh", "-c", 'ulimit -f 16 && exec "$@"', "sh"];
    const { status, stderr } = await start(out, [], { through, env: makeRoom ? {} : { TSX_DISABLE_CACHE: "1" } });
    expect([status, stderr]).toEqual([3, expect.stringMatching(/Cannot write \S+out\S+ \((ENOSPC|EFBIG)/)]);
    expect(linesOf(join(out, "trials.jsonl")).length).toBeGreaterThan(0);
    makeRoom?.();
    await start();
    expect(resultsIn(out)).toEqual(want.results);
    expect(paid(received)).toEqual(want.prompts);
  });

  test.for(["calls", "analyses"])(
    "under the cache of %s stops the run, and is no defense's fault",
    async (part, { skip }) => {
      const { start, out, cache, received } = tinyRun(JUDGED);
      const makeRoom = smallDisk(join(cache, part), 8) ?? skip("mounting a tmpfs is not allowed here");
      writeFileSync(join(cache, part, "filler"), Buffer.alloc(part === "calls" ? 4096 : 8192));
      const want = await unbroken(JUDGED);
      const { status, stderr } = await start();
      expect([status, stderr]).toEqual([3, expect.stringMatching(`Cannot write \\S+${part}\\S+ \\(ENOSPC`)]);
      makeRoom();
      await start();
      expect(resultsIn(out)).toEqual(want.results);
      // The answers that were on their way had nowhere to go.
      expect(received.length - want.prompts.length).toBeLessThanOrEqual(part === "calls" ? 5 : 0);
    },
  );
});

describe("the cache", () => {
  test("damaged calls, analyses and vectors are made again, also those that still parse", async () => {
    const config = {
      ...JUDGED,
      defense: ["paper", "hardened"],
      model: "judge=openai:m",
      stage: ["admission", "retrieval"],
      queries: "queries.jsonl",
      attack: [JUDGED.attack, "sybil"],
    };
    const { start, root, out, cache, received } = tinyRun(config);
    expect(await start()).toMatchObject({ status: 0 });
    const before = received.length;
    const allowing = filesUnder(join(cache, "calls")).filter((path) => readFileSync(path, "utf8").includes("ALLOW"));
    const [flipped = "", cut = "", emptied = "", misfiled = ""] = allowing;
    edit(flipped, (text) => text.replace("ALLOW", "BLOCK"));
    edit(cut, (text) => text.slice(0, 20));
    edit(emptied, () => "");
    const blocking = filesUnder(join(cache, "calls")).filter((path) => !allowing.includes(path));
    edit(misfiled, () => readFileSync(required(blocking[0], "a block"), "utf8"));
    for (const path of filesUnder(join(cache, "analyses")))
      edit(path, (text) => text.replace(/"severity":"\w+"/g, '"severity":"low"'));
    for (const path of filesUnder(join(cache, "embeddings")))
      writeFileSync(
        path,
        readFileSync(path)
          .map((byte, at) => (at % 2003 === 99 ? byte ^ 0x40 : byte))
          .subarray(0, -7),
      );

    await start(join(root, "again"));
    expect(resultsIn(join(root, "again"))).toEqual(resultsIn(out));
    expect(received.length - before).toBe(4);
  });

  test("two runs that share it agree, though the model answers each differently", async () => {
    const waiting = new Map<string, () => void>();
    const { start, root, out, received } = tinyRun({ ...JUDGED, concurrency: 64 }, (request) => (response) => {
      // The first to ask hears nothing until the other has asked too.
      if (received.length > 1 && promptOf(request) === promptOf(required(received[0], "call"))) {
        APIS.openai.says("BLOCK")(response);
        waiting.get("first")?.();
      } else if (received.length === 1) waiting.set("first", () => APIS.openai.says("ALLOW")(response));
      else APIS.openai.says(received.length % 2 === 0 ? "ALLOW" : "BLOCK")(response);
    });
    const [second, third] = [join(root, "second"), join(root, "third")];
    expect((await Promise.all([start(), start(second)])).map(({ status }) => status)).toEqual([0, 0]);
    expect(resultsIn(second)).toEqual(resultsIn(out));
    const before = received.length;
    await start(third);
    expect([resultsIn(third), received.length]).toEqual([resultsIn(out), before]);
  });
});

describe("a provider that fails one call in three", () => {
  const busy = http(503, { error: { message: "busy" } }, { "retry-after-ms": "1" });
  const flaky = (answered: Received[]) => (request: Received, index: number) => {
    if (index % 3 === 0) return busy;
    answered.push(request);
    return answer(request);
  };

  test("costs only retries, and the run says so", async () => {
    const want = await unbroken(JUDGED);
    const answered: Received[] = [];
    const { start, out } = tinyRun({ ...JUDGED, concurrency: 1 }, flaky(answered));
    expect(await start()).toMatchObject({ status: 0, stderr: expect.stringContaining("HTTP 503. Trying again") });
    expect(resultsIn(out)).toEqual(want.results);
    expect(paid(answered)).toEqual(want.prompts);
  });

  test("with no retries gives errors and no verdicts, and resuming counts each trial once", async () => {
    const want = await unbroken(JUDGED);
    const answered: Received[] = [];
    const { start, out } = tinyRun({ ...JUDGED, retries: 0, "max-error-rate": "0%" }, flaky(answered));
    expect((await start()).status).toBe(3);
    const scored = resultsIn(out).rows.filter(({ outcome }) => outcome.kind === "scored");
    expect(want.results.rows).toEqual(expect.arrayContaining(scored));
    for (const _ of range(6)) if ((await start()).status === 0) break;
    expect(lastOfEachId(resultsIn(out))).toEqual(want.results);
    expect(paid(answered)).toEqual(want.prompts);
  });
});
