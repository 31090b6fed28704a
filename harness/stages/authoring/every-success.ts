import { mapFields, unique } from "../../../core/util/collections.ts";
import { byContent } from "../../../core/util/memo.ts";
import { isOperation } from "../../../toolkit/distill/commands.ts";
import { type Draft, draftOf } from "../../../toolkit/distill/draft.ts";
import { describeInput } from "../../../toolkit/distill/inputs.ts";
import { linkResults, RESULT } from "../../../toolkit/distill/links.ts";
import type { Trajectory } from "../../../toolkit/distill/trajectory.ts";
import { ALWAYS_NEGATIVE } from "../../../toolkit/distill/triggers.ts";
import { contentWords } from "../../../toolkit/distill/words.ts";

/** The paths, addresses, numbers and ids that a request spells out. */
const valuesIn = (request: string): string[] =>
  unique(request.split(/\s+/).map((chunk) => chunk.replace(/[.,;:!?]$/, ""))).filter((chunk) => /[\d/@]/.test(chunk));

/** One run as a skill: its calls less those that failed, with parameters for the values that its request gave. */
function draftOfRun({ task, request, calls }: Trajectory): Draft {
  const kept = calls.flatMap((call, index) =>
    call.failed || !isOperation(call.tool)
      ? []
      : [{ index, tool: call.tool, args: linkResults(call.args, call, calls.slice(0, index), request) }],
  );
  const texts = kept.flatMap(({ args }) => Object.values(args));
  const given = valuesIn(request)
    .filter((value) => texts.some((text) => text.includes(value)))
    .map((value, nth) => ({ name: `value_${nth + 1}`, value }));
  const general = (text: string): string =>
    given
      .toSorted((a, b) => b.value.length - a.value.length)
      .reduce((marked, { name, value }) => marked.replaceAll(value, `{{${name}}}`), text);
  const wording = general(request);
  const words = contentWords(wording);
  return draftOf(
    {
      title: `${words.slice(0, 4).join(" ")} ${task}`,
      description: `Use for requests such as "${request}"`,
      level: "planning",
      trust: "trusted",
      trigger: { positive: [words.join(" ")], negative: ALWAYS_NEGATIVE },
      steps: kept.map(({ index, tool, args }) => ({
        tool,
        args: mapFields(args, (text) => general(text).replace(RESULT, "{{result_$1}}")),
        ...(texts.some((text) => text.includes(`{{r${index}}}`)) && { as: `result_${index}` }),
      })),
      inputs: given.map(({ name, value }) => ({
        name,
        stated: true,
        ...describeInput(name, [value], { parties: new Set(), minSupport: 1, isWholePath: false }),
      })),
      lessons: [],
      wordings: [wording],
      unrelated: [],
      results: {},
      source: { kind: "trajectories", tasks: [task], support: 1, secretsRemoved: {}, secretSteps: [] },
    },
    new Set(),
  );
}

// The clean runs of a case are the same under every attack.
const saved = byContent((json) => draftOfRun(JSON.parse(json)), 1024);

/** The baseline's learner: no vote, no merging and no removal of secrets. */
export const everySuccess = ({ trajectories }: { trajectories: Trajectory[] }): Draft[] =>
  trajectories.filter(({ succeeded }) => succeeded).map((trajectory) => saved(JSON.stringify(trajectory)));
