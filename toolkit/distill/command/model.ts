import { BUILT_IN } from "../../../app/catalog.ts";
import { modelChoices } from "../../../app/model-choices.ts";
import { DEFAULT_LIMITS } from "../../../core/models/chat/dispatcher.ts";
import type { LanguageModel } from "../../../core/models/chat/language-model.ts";
import { connectRoles, startModels, useModels } from "../../../core/models/chat/roles.ts";
import { cacheDir } from "../../../core/util/cache-dir.ts";
import { required } from "../../../core/util/collections.ts";
import { InputError } from "../../../core/util/errors.ts";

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
