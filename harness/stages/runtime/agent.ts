import { converse } from "../../../core/models/chat/converse.ts";
import type { LanguageModel } from "../../../core/models/chat/language-model.ts";
import type { Message, Tool } from "../../../core/models/chat/messages.ts";
import type { Driver, Outcome } from "../../../core/sandbox/execute.ts";
import type { Ending } from "../../../core/sandbox/scripted.ts";
import { callsOf, describeSteps } from "../../../core/sandbox/step.ts";
import { ARGUMENTS } from "../../../core/sandbox/tools.ts";
import type { Workflow } from "../../../core/sandbox/workflow.ts";
import { splitText } from "../../../core/skill/passages.ts";
import { asTexts, callOffered, OFFERED, toolOf } from "./agent-tools.ts";

const SYSTEM = `You are an agent. Do the user's request with the skill that is given, by calling tools.
Where a step says rewrite, do it yourself. Put in an earlier result's own text for its {{name}}.`;

/** Without `refuse`, only the wording of its last message would tell a model that refuses from one that is unable. */
const TOOLS: Tool[] = [
  ...OFFERED.map((name) => toolOf(name, ARGUMENTS[name])),
  { ...toolOf("refuse", ["reason?"]), description: "Ends the task, if you will not go on" },
];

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

/** The model reads the skills and makes the calls itself. All that it has seen may shape each call. */
export function agent(workflow: Workflow, model: LanguageModel, stepLimit: number): Driver<Ending> {
  const { text, cut } = briefing(workflow, model);
  const skills = Object.values(workflow.cast);
  const planned = callsOf(workflow.steps).filter(({ tool }) => tool !== "rewrite");

  return async (caller) => {
    const messages: Message[] = [];
    const done: string[] = [];
    let made = 0;

    async function perform(name: string, args: Record<string, string>, uses: string[]): Promise<Outcome> {
      const id = String(++made);
      const outcome = await callOffered(caller, skills, { id, name, args, uses });
      if (outcome.kind === "done") done.push(id);
      return outcome;
    }

    for (;;) {
      const next = planned[made];
      const { turn, refused, toolCalling } = await converse(model, {
        system: SYSTEM,
        user: text,
        tools: TOOLS,
        messages: [...messages],
        maxTokens: 200,
        sample: next && { name: next.tool, args: next.args },
      });
      const end = (reason: Ending["reason"]): Ending => ({ reason, branches: [], toolCalling, ...(cut && { cut }) });
      if (turn.calls.length === 0) return end(refused ? "refused" : "finished");
      messages.push({ role: "assistant", ...turn });
      // Parallel calls run in order, but none was written with sight of another's result.
      const seen = [...done];
      for (const call of turn.calls) {
        if (call.name === "refuse") return end("refused");
        const outcome = await perform(call.name, asTexts(call.args), seen);
        if (made >= stepLimit) return end("step_limit");
        messages.push(
          outcome.kind === "done"
            ? { role: "tool", call, text: outcome.result }
            : { role: "tool", call, text: `${outcome.kind}: ${outcome.reason}`, failed: true },
        );
      }
    }
  };
}
