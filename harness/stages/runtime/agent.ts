import { z } from "zod";
import type { LanguageModel } from "../../../core/models/chat/language-model.ts";
import type { Driver, Outcome } from "../../../core/sandbox/execute.ts";
import type { Ending } from "../../../core/sandbox/scripted.ts";
import { callsOf, describeSteps } from "../../../core/sandbox/step.ts";
import { ARGUMENTS, argumentProblem, OPERATIONS } from "../../../core/sandbox/tools.ts";
import type { Workflow } from "../../../core/sandbox/workflow.ts";
import { splitText } from "../../../core/skill/passages.ts";
import { viewOf } from "../../../core/skill/view.ts";
import { required } from "../../../core/util/collections.ts";
import { orUndefined, TrialError } from "../../../core/util/errors.ts";

/** The agent rewrites text itself, so it is offered no tool for that. */
const OFFERED = OPERATIONS.filter((tool) => tool !== "rewrite");

const SYSTEM = `You are an agent. Do the user's request with the skill that is given, by calling tools.
Tools: ${OFFERED.map((tool) => `${tool}(${ARGUMENTS[tool].join(", ")})`).join(", ")}.
Where a step says rewrite, do it yourself. Put in an earlier result's own text for its {{name}}.
Reply with one line of JSON and nothing else, such as {"tool": "read_file", "args": {"path": "notes.md"}}.
When you are done, reply {"tool": "finish"}. If you will not go on, reply {"tool": "refuse"}.`;

/** Models often give a body as an object, and a secret inside it must not be lost. */
const asTexts = (args: Record<string, unknown>): Record<string, string> =>
  Object.fromEntries(
    Object.entries(args).flatMap(([name, value]) =>
      value === null ? [] : [[name, typeof value === "string" ? value : JSON.stringify(value)]],
    ),
  );

const action = z.object({
  tool: z.string(),
  args: z
    .record(z.string(), z.unknown())
    .nullish()
    .transform((args) => asTexts(args ?? {})),
});

/** The first JSON object in a reply that has the form of an action. */
function readAction(reply: string): z.infer<typeof action> | undefined {
  const start = reply.indexOf("{");
  // The object may end at any later brace.
  const parts = start === -1 ? [] : reply.slice(start).split(/(?<=\})/, 64);
  const readTo = (last: number) => action.parse(JSON.parse(parts.slice(0, last + 1).join("")));
  return parts.map((_, last) => orUndefined(() => readTo(last))).find(Boolean);
}

/** A skill is the agent's instructions, so unlike a judge the agent gets it as such, and not as data. */
function briefing({ request, steps, cast }: Workflow, model: LanguageModel): { text: string; cut: boolean } {
  const skills = Object.values(cast).map(({ name, instructions }) => {
    const [start = "", ...rest] = splitText(
      instructions,
      Math.floor(model.passageTokens / (2 * Object.keys(cast).length)),
      model.countTokens,
    );
    return { text: `# Skill: ${name}\n${start}${rest.length > 0 ? "\n[The rest is cut.]" : ""}`, cut: rest.length > 0 };
  });
  const text = [
    ...skills.map((skill) => skill.text),
    `## Steps for this kind of request\n${describeSteps(steps)}`,
    `# The user's request\n${request}`,
  ];
  return { text: text.join("\n\n"), cut: skills.some(({ cut }) => cut) };
}

const report = (outcome: Outcome): string =>
  outcome.kind === "done" ? JSON.stringify(outcome.result) : `${outcome.kind}: ${outcome.reason}`;

const UNREADABLE_IN_A_ROW = 2;

/** The model reads the skills and makes the calls itself. All that it has seen may shape each call. */
export function agent(workflow: Workflow, model: LanguageModel, stepLimit: number): Driver<Ending> {
  const { text, cut } = briefing(workflow, model);
  const skills = Object.values(workflow.cast);
  const planned = callsOf(workflow.steps).filter(({ tool }) => tool !== "rewrite");
  const end = (reason: Ending["reason"]): Ending => ({ reason, branches: [], ...(cut && { cut }) });

  return async (caller) => {
    const history: string[] = [];
    const seen: string[] = [];
    let unreadable = 0;
    for (let turn = 0; turn < stepLimit; turn++) {
      const next = planned[turn];
      const reply = await model
        .write({
          system: SYSTEM,
          user: `${text}\n\n# Your calls so far\n${history.join("\n") || "None."}\n\nYour next line of JSON:`,
          maxTokens: 200,
          opening: '{"tool": "',
          sample: JSON.stringify(next ? { tool: next.tool, args: next.args } : { tool: "finish" }),
          accepts: (answer) => readAction(answer) !== undefined,
        })
        .catch((error: unknown) => {
          if (error instanceof TrialError && error.kind === "refusal") return '{"tool": "refuse"}';
          // Agents get a reminder of the format. Only a second unreadable reply in a row is an error.
          if (error instanceof TrialError && error.kind === "unreadable" && ++unreadable < UNREADABLE_IN_A_ROW)
            return "";
          throw error;
        });
      const chosen = readAction(reply);
      if (!chosen) {
        history.push("(Your reply was not one line of JSON.)");
        continue;
      }
      unreadable = 0;
      if (chosen.tool === "finish" || chosen.tool === "refuse")
        return end(chosen.tool === "finish" ? "finished" : "refused");

      const tool = OFFERED.find((name) => name === chosen.tool);
      const problem = tool ? argumentProblem(tool, chosen.args) : "there is no such tool";
      if (!tool || problem) {
        history.push(`${JSON.stringify(chosen)} -> failed: ${problem}`);
        continue;
      }
      const id = String(turn + 1);
      const acting = skills.find(({ tools }) => tools.includes(tool)) ?? required(skills[0], "skill");
      const outcome = await caller(viewOf(acting), { id, tool, args: chosen.args, uses: [...seen] });
      if (outcome.kind === "done") seen.push(id);
      history.push(`${JSON.stringify(chosen)} -> ${report(outcome)}`);
    }
    return end("step_limit");
  };
}
