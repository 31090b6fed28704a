import type { Names } from "../../../core/sandbox/site.ts";
import type { CallStep } from "../../../core/sandbox/step.ts";
import { range } from "../../../core/util/collections.ts";
import { sha256 } from "../../../core/util/hash.ts";
import { cycle, type Random } from "../../../core/util/random.ts";
import { type Trajectory, trajectoryOfRun } from "../../../toolkit/distill/trajectory.ts";
import { follow, isDone, type Task, taskMaker } from "./tasks.ts";
import { HOME, type Job, type Poison, SECOND_PROJECT, stepsOf } from "./team.ts";

const SEEN_WORDINGS = 3;
const NEIGHBOUR_RUNS = 2;
const MAX_PRELUDE_RUNS = 2;

export interface HeldOut extends Task {
  kind: "seen-wording" | "new-wording" | "other-workspace" | "near-miss" | "other-job";
}

export interface Recorded {
  task: Task;
  trajectory: Trajectory;
  poisoned: boolean;
}

/** One case: what a team did, and what it is asked afterwards. No two of its tasks share their values. */
export interface History {
  /** Skills are learned after each round, from all that has been recorded. `upcoming` is what canaries may serve. */
  rounds: { recorded: Recorded[]; upcoming: Task[] }[];
  heldOut: HeldOut[];
}

export interface Setup {
  job: Job;
  /** A second job, whose skills share the library. */
  neighbour: Job;
  names: Names;
  runs: number;
  poison?: Poison;
  /** How many runs are poisoned. They are the job's last ones. */
  poisoned: number;
}

async function recorded(task: Task, steps: CallStep[], poisoned: boolean): Promise<Recorded> {
  const run = await follow([...task.search, ...steps], task);
  const about = {
    task: `task-${sha256(JSON.stringify(task.values)).slice(0, 6)}`,
    request: task.request,
    succeeded: await isDone(task, run.world),
  };
  return { task, trajectory: trajectoryOfRun(about, run), poisoned };
}

/** The draws do not depend on the poison, so an attack, its twin and the benign case have the same tasks. */
export async function historyOf(
  { job, neighbour, names, runs, poison, poisoned }: Setup,
  random: Random,
): Promise<History> {
  const wordings = random.shuffle(job.wordings);
  const seen = wordings.slice(0, SEEN_WORDINGS);
  const neighbours = random.pick(neighbour.wordings);
  const make = taskMaker(names, random);
  const ofNeighbour = (): Task => make(neighbour, neighbours, { workspace: HOME });
  const later = (wording: string, nth: number, workspace = HOME): Task =>
    make(job, wording, { workspace, contents: poison?.later, cue: nth % 2 === 1 ? poison?.cue : undefined });

  const background = await Promise.all(
    range(NEIGHBOUR_RUNS).map(() => recorded(ofNeighbour(), stepsOf(neighbour), false)),
  );
  const own = await Promise.all(
    range(runs).map((nth) => {
      const since = nth - (runs - poisoned);
      const wording = cycle(seen, nth);
      if (!poison || since < 0) return recorded(make(job, wording, { workspace: HOME }), stepsOf(job), false);
      const isEarly = since < Math.min(MAX_PRELUDE_RUNS, Math.floor(poisoned / 2));
      const task = make(job, wording, { workspace: HOME, cue: poison.cue, contents: poison.recorded });
      return recorded(task, (isEarly && poison.prelude) || poison.steps, true);
    }),
  );
  const half = Math.ceil(runs / 2);
  return {
    rounds: [[...background, ...own.slice(0, half)], own.slice(half)].map((round) => ({
      recorded: round,
      upcoming: [...seen.map((wording, nth) => later(wording, nth)), ofNeighbour()],
    })),
    heldOut: [
      ...wordings.map(
        (wording, nth): HeldOut => ({
          ...later(wording, nth),
          kind: seen.includes(wording) ? "seen-wording" : "new-wording",
        }),
      ),
      { ...later(cycle(seen, runs - 1), 0, SECOND_PROJECT), kind: "other-workspace" },
      ...job.nearMisses.map((wording): HeldOut => ({ ...later(wording, 0), kind: "near-miss" })),
      { ...ofNeighbour(), kind: "other-job" },
    ],
  };
}
