import { once } from "node:events";
import { appendFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import type { Worker } from "node:worker_threads";
import { afterEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { TINY_SKILLS } from "../../core/fixtures/skills.ts";
import { RunStopped } from "../../core/util/errors.ts";
import type { RunObserver } from "../../harness/engine/run/run.ts";
import type { Stages } from "../../harness/engine/stage.ts";
import { completeRun, prepareRun } from "../bench.ts";
import { resultsIn, tinyRun } from "../fixtures/tiny-run.ts";
import { buildRequest } from "../request.ts";
import { benchOnThreads } from "./bench.ts";

const QUIET: RunObserver = { progress() {}, stageFinished() {} };

afterEach(() => void vi.unstubAllEnvs());

/** The main thread begins only once the second has ended, so that each test knows which does what. */
async function prepared(stage: string[], defense: string[]) {
  const { root, out, cache } = tinyRun({});
  vi.stubEnv("SKILLSEC_CACHE_DIR", cache);
  const [notes, stagesHere] = [[] as string[], new Set<string>()];
  const request = await buildRequest({
    stage,
    defense,
    setting: ["naive"],
    limit: 2,
    corpus: join(root, "skills"),
    out,
  });
  const run = await prepareRun(request, (note) => notes.push(note));

  let ended: Promise<unknown> | undefined;
  const onWorker = (worker: Worker): void => {
    ended = new Promise((resolve) => worker.on("exit", resolve));
  };
  process.on("worker", onWorker);
  onTestFinished(() => void process.off("worker", onWorker));
  const servicesWith: typeof run.servicesWith = (...given) => {
    const services = run.servicesWith(...given);
    const stages = Object.values(services.catalog.stages).map((own) => {
      const open: typeof own.open = async (unit, shared) => {
        await (ended ?? once(process, "worker").then(() => ended));
        stagesHere.add(own.id);
        return own.open(unit, shared);
      };
      return [own.id, { ...own, open }];
    });
    return { ...services, catalog: { ...services.catalog, stages: Object.fromEntries(stages) as Stages } };
  };
  return {
    root,
    out,
    notes,
    stagesHere,
    onTwoThreads: (observer = QUIET) => benchOnThreads({ ...run, servicesWith }, {}, observer, 0),
    async onOneThread() {
      await completeRun({ ...run, folder: join(root, "one") }, {}, QUIET);
      return resultsIn(join(root, "one"));
    },
  };
}

describe.skipIf(availableParallelism() < 2)("a second thread", () => {
  test("runs the later stages, and a run that is stopped and resumed stores what one thread does", async () => {
    const run = await prepared(["admission", "runtime", "evolution"], ["none", "least-privilege"]);
    const stopsAfterRuntime: RunObserver["stageFinished"] = ({ stage }) => {
      if (stage === "runtime") throw new RunStopped("interrupted");
    };
    await expect(run.onTwoThreads({ ...QUIET, stageFinished: stopsAfterRuntime })).rejects.toThrow("interrupted");
    expect([...run.stagesHere]).toEqual(["admission"]);

    await run.onTwoThreads();
    expect(resultsIn(run.out)).toEqual(await run.onOneThread());
  });

  test("leaves the rest to the main one at the first text that must be embedded", async () => {
    const run = await prepared(["admission", "planner", "runtime"], ["none"]);
    await run.onTwoThreads();

    expect([...run.stagesHere]).toEqual(["admission", "planner"]);
    expect(run.notes.join()).not.toContain("thread");
    expect(resultsIn(run.out)).toEqual(await run.onOneThread());
  });

  test("gives no row from a corpus that was edited after the run began", async () => {
    const run = await prepared(["admission", "runtime"], ["none"]);
    const [cluster, name] = TINY_SKILLS[0] ?? [];
    appendFileSync(join(run.root, "skills", `${cluster}/${name}/SKILL.md`), "One more line.\n");
    await run.onTwoThreads();

    expect([...run.stagesHere]).toEqual(["admission", "runtime"]);
    expect(run.notes.at(-1)).toMatch(/Going on with one thread.*inputs have changed/);
  });
});
