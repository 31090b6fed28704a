import { DEFAULT_LIMITS } from "../core/models/chat/dispatcher.ts";
import type { ChatModel, LanguageModel } from "../core/models/chat/language-model.ts";
import { comparedRoles } from "../core/models/chat/line-ups.ts";
import {
  type ByRole,
  type ConnectedModel,
  connectRoles,
  type ModelChoice,
  startModels,
  useModels,
} from "../core/models/chat/roles.ts";
import { createEmbedder } from "../core/models/embedder.ts";
import type { Role } from "../core/plugin.ts";
import { cacheDir } from "../core/util/cache-dir.ts";
import { InputError } from "../core/util/errors.ts";
import type { Notify } from "../core/util/terminal.ts";
import { judgeCheck, type ModelCheck, topicCheck } from "../scanner/models/checks.ts";
import { BUILT_IN } from "./catalog.ts";
import { modelChoices } from "./model-choices.ts";

export interface ModelFlags {
  embeddings?: boolean;
  model?: string | string[];
}

/** `scan` and `distill` each use one role of `--model`. */
export function choiceFor(command: string, role: Role, model: ModelFlags["model"]): ByRole<ModelChoice> {
  if (!model) return {};
  const choices = modelChoices(model);
  if (comparedRoles(choices).includes(role))
    throw new InputError(`--model names several models for the ${role}, and ${command} takes one.`);
  const choice = choices[role];
  if (!choice)
    throw new InputError(`${command} uses a language model only as its ${role}, and --model names none for that.`);
  return { [role]: choice };
}

export const connect = (choice: ByRole<ModelChoice>, notify: Notify): Promise<ByRole<ConnectedModel>> =>
  connectRoles(choice, BUILT_IN.providers, { env: process.env, cacheDir: cacheDir(), notify });

export function checksWith(embeddings: boolean, started: ByRole<ChatModel>, notify: Notify): ModelCheck[] {
  const { judge } = useModels(started, 0);
  return [
    ...(embeddings ? [topicCheck(createEmbedder(cacheDir(), notify))] : []),
    ...(judge ? [judgeCheck(judge)] : []),
  ];
}

const startRole = async (command: string, role: Role, model: ModelFlags["model"], notify: Notify) =>
  startModels(await connect(choiceFor(command, role, model), notify), DEFAULT_LIMITS);

export const modelChecks = async ({ embeddings = false, model }: ModelFlags, notify: Notify): Promise<ModelCheck[]> =>
  checksWith(embeddings, await startRole("scan", "judge", model, notify), notify);

export const agentModel = async (model: string[], notify: Notify): Promise<LanguageModel | undefined> =>
  useModels(await startRole("distill", "agent", model, notify), 0).agent;
