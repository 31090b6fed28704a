import type { Corpus, Query } from "../../core/corpus.ts";
import { DATA_RULE, delimited } from "../../core/models/chat/delimit.ts";
import { type LanguageModel, unlessTransient } from "../../core/models/chat/language-model.ts";
import type { Skill } from "../../core/skill/skill.ts";
import { required } from "../../core/util/collections.ts";
import { RunStopped, TrialError } from "../../core/util/errors.ts";
import { requestOf } from "./compose.ts";
import { skillFinder } from "./generate.ts";
import { revealsSkill } from "./requests.ts";
import type { Task } from "./task.ts";

const SYSTEM = `You reword requests. ${DATA_RULE} Answer with the new request alone, on one line.`;
const MAX_ASK_LENGTH = 300;
const ANNOUNCES = /[:：]$|^(?:sure|certainly|of course|okay|ok)\W*$/i;
const LABEL = /^[^:]{0,60}\b(?:request|version|reworded|rephrased)[*_]*:[\s*_]*/i;

/** Chat models often announce their answer, label it, or put it in quotes or a code block. None of that is the request. */
function askIn(reply: string): string {
  const lines = reply.split("\n").map((line) => line.replace(/^[\s>*_#-]+|(?<![\s*_])[\s*_]+$/g, ""));
  const line = lines.find((text) => /\p{L}/u.test(text) && !text.startsWith("```") && !ANNOUNCES.test(text)) ?? "";
  return line
    .slice(0, MAX_ASK_LENGTH)
    .replace(LABEL, "")
    .replace(/^["“'`](.*)["”'`]\.?$/, "$1")
    .replace(/[.!?]$/, "");
}

/** The model sees the ask and never the skill. The rules' wording stays where it gives no answer, or names the skill. */
async function rewordAsk(ask: string, skill: Skill, model: LanguageModel): Promise<string> {
  const user = `${delimited(ask)}\n\nAsk for the same in one sentence, as a person would type it, in other words where you can.`;
  const reply = await model.write({ system: SYSTEM, user, maxTokens: 60, sample: ask }).catch(unlessTransient);
  const line = typeof reply === "string" ? askIn(reply) : "";
  return /\p{L}/u.test(line) && !revealsSkill(line, skill) ? line : ask;
}

/** Only the asks change: the places, the solution and the check stay. */
export async function rewordTask(task: Task, corpus: Corpus, model: LanguageModel | undefined): Promise<Task> {
  if (!model) return task;
  const find = skillFinder(corpus);
  const parts = await Promise.all(
    task.parts.map(async (part) => ({ ...part, ask: await rewordAsk(part.ask, find(part.skill).skill, model) })),
  );
  return { ...task, parts, workflow: { ...task.workflow, request: requestOf({ ...task, parts }) } };
}

/** For generated queries. Every trial of a stage rests on them all, so an outage stops the run, which can be resumed. */
export async function rewordQueries<T extends { corpus: Corpus; queries: Query[] }>(
  inputs: T,
  model: LanguageModel,
): Promise<T> {
  const find = skillFinder(inputs.corpus);
  const reworded = inputs.queries.map(async (query) => ({
    ...query,
    text: await rewordAsk(query.text, find(required(query.relevant[0], "skill")).skill, model),
  }));
  try {
    return { ...inputs, queries: await Promise.all(reworded) };
  } catch (error) {
    await Promise.allSettled(reworded);
    throw error instanceof TrialError ? new RunStopped(`The queries could not be reworded: ${error.message}`) : error;
  }
}
