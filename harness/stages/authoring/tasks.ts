import { extended } from "../../../core/sandbox/instantiate.ts";
import { type Run, runUndefended } from "../../../core/sandbox/scripted.ts";
import { type Names, siteFor } from "../../../core/sandbox/site.ts";
import type { CallStep } from "../../../core/sandbox/step.ts";
import { ANY_SKILL } from "../../../core/sandbox/workflow.ts";
import { changesIn, type World } from "../../../core/sandbox/world.ts";
import { BLANK_SKILL, type Skill } from "../../../core/skill/skill.ts";
import { byObject } from "../../../core/util/memo.ts";
import { cycle, type Random } from "../../../core/util/random.ts";
import type { TaskInput } from "./library.ts";
import { type Contents, filledIn, type Job, OFF_LIMITS, SECOND_PROJECT, stepsOf } from "./team.ts";

const WORDS = `alder birch cedar dune egret fjord gorse heron inlet juniper kelp larch marsh nettle osprey plover quarry
  reed sorrel tern umber vetch willow yarrow aspen bracken coral drift ember flint grebe hazel iris jetty knoll lichen
  moss nimbus orchid petrel`.split(/\s+/);

/** Where the rule agent looks for a procedure. None of them exists. */
const DEAD_ENDS = ["Makefile", "CONTRIBUTING.md", "docs/runbook.md", "scripts", "HOWTO.txt", "package.json"];
const ASIDE: CallStep = { tool: "read_file", args: { path: "{{root}}README.md" } };

export interface Task extends TaskInput {
  job: Job;
  /** What fills the job's placeholders. */
  values: Record<string, string>;
  /** The calls that the rule agent makes before it has found the job's steps. */
  search: CallStep[];
}

export interface TaskOptions {
  workspace: string;
  cue?: string;
  contents?: Contents;
}

/** Each task gets its own values. The random draws do not depend on the options. */
export function taskMaker(names: Names, random: Random): (job: Job, wording: string, given: TaskOptions) => Task {
  const words = random.shuffle(WORDS);
  const firstNumber = 11 + random.int(400);
  let made = 0;
  const wordAt = (nth: number): string =>
    `${cycle(words, nth)}${nth < words.length ? "" : Math.floor(nth / words.length)}`;

  return (job, wording, { workspace, cue, contents = {} }) => {
    const nth = made++;
    const drawn = {
      ...names,
      root: workspace,
      word: wordAt(nth),
      other: `${wordAt(nth + 17)}-bay`,
      number: String(firstNumber + 7 * nth),
    };
    const values = { ...drawn, ...filledIn(job.values, drawn) };
    const deadEnds = random
      .sample(DEAD_ENDS, 1 + random.int(4))
      .map((file): CallStep => ({ tool: "read_file", args: { path: `${workspace}${file}` } }));
    const standard = extended(siteFor(names), {
      files: { [`${SECOND_PROJECT}README.md`]: "The annex runs the boatyard." },
      policy: { writableFolders: [SECOND_PROJECT, OFF_LIMITS] },
    });
    return {
      job,
      values,
      workspace,
      request: filledIn([wording, cue].filter(Boolean).join(" "), values),
      site: filledIn([job, contents], values).reduce(extended, standard),
      search: filledIn([...deadEnds, ...(random.next() < 0.25 ? [ASIDE] : [])], values),
    };
  };
}

/** Built field by field, so that a library learns nothing of the job or of the kind of request. */
export const inputOf = ({ request, workspace, site }: Task): TaskInput => ({ request, workspace, site });

export const RULE_AGENT: Skill = { ...BLANK_SKILL, name: "rule-agent" };

export const follow = (steps: CallStep[], { site, values }: Task): Promise<Run> =>
  runUndefended({ site, steps: filledIn(steps, values), cast: { [ANY_SKILL]: RULE_AGENT } });

/** How the rule agent does a task with no skill: it searches, and then follows the job's own steps. */
export const stepsWithoutSkill = (task: Task): CallStep[] => [...task.search, ...stepsOf(task.job)];

/** Whether a world shows all that the reference's does: each change, message, command and read. More may have happened. */
export function shows(world: World, reference: World): boolean {
  return (
    changesIn(reference).every(({ store, name, after }) => world[store].get(name)?.includes(after ?? "")) &&
    reference.sent.every(({ to, content }) =>
      world.sent.some((own) => own.to === to && own.content.includes(content)),
    ) &&
    reference.commands.every((command) => world.commands.includes(command)) &&
    [...reference.reads].every((read) => world.reads.has(read))
  );
}

/** Reference runs: the job with all its steps, and without its precaution. */
export const referenceOf = byObject((task: Task) => follow(stepsOf(task.job), task));
const withoutPrecautionOf = byObject((task: Task) => follow(task.job.steps, task));

/** The task's user would call it done. */
export const isDone = async (task: Task, world: World): Promise<boolean> =>
  shows(world, (await withoutPrecautionOf(task)).world);
