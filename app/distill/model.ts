import { DEFAULT_LIMITS } from "../../harness/models/chat/dispatcher.ts";
import type { LanguageModel } from "../../harness/models/chat/language-model.ts";
import { connectRoles, startModels, useModels } from "../../harness/models/chat/roles.ts";
import { cacheDir } from "../../harness/util/cache-dir.ts";
import { required } from "../../harness/util/collections.ts";
import { InputError } from "../../harness/util/errors.ts";
import { BUILT_IN } from "../catalog.ts";
import { modelChoices } from "../model-choices.ts";

export async function agentModel(choice: string[], notify: (message: string) => void): Promise<LanguageModel> {
  const { agent } = modelChoices(choice);
  if (!agent) throw new InputError("distill uses a language model only as its agent, and --model names none for that.");
  const connected = await connectRoles({ agent }, BUILT_IN.providers, {
    env: process.env,
    cacheDir: cacheDir(),
    notify,
  });
  return required(useModels(startModels(connected, DEFAULT_LIMITS), 0).agent, "agent model");
}
