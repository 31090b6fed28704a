import { DEFAULT_LIMITS } from "../core/models/chat/dispatcher.ts";
import type { ChatModel } from "../core/models/chat/language-model.ts";
import {
  type ByRole,
  type ConnectedModel,
  connectRoles,
  type ModelChoice,
  startModels,
  useModels,
} from "../core/models/chat/roles.ts";
import { createEmbedder } from "../core/models/embedder.ts";
import { cacheDir } from "../core/util/cache-dir.ts";
import { InputError } from "../core/util/errors.ts";
import { semanticJudge } from "../defenses/admission/semantic-judge.ts";
import type { DefenseServices } from "../harness/engine/plugins/defense.ts";
import type { ModelCheck } from "../scanner/examine.ts";
import { BUILT_IN } from "./catalog.ts";
import { modelChoices } from "./model-choices.ts";

type Notify = (message: string) => void;

export interface ModelFlags {
  embeddings?: boolean;
  model?: string[];
}

export function judgeChoice({ model }: ModelFlags): ByRole<ModelChoice> {
  if (!model) return {};
  const { judge } = modelChoices(model);
  if (!judge) throw new InputError("scan uses a language model only as its judge, and --model names none for that.");
  return { judge };
}

export const connectJudge = (choice: ByRole<ModelChoice>, notify: Notify): Promise<ByRole<ConnectedModel>> =>
  connectRoles(choice, BUILT_IN.providers, { env: process.env, cacheDir: cacheDir(), notify });

/** The embedding check measures topic and not harm, so it can only ask for review. */
export function checksWith(embeddings: boolean, started: ByRole<ChatModel>, notify: Notify): ModelCheck[] {
  const embedder = createEmbedder(cacheDir(), notify);
  const hooksWith = (models: DefenseServices["models"]): ModelCheck["hooks"] =>
    semanticJudge.create(semanticJudge.options?.parse({}) ?? {}, { embedder, models });
  const checks: ModelCheck[] = embeddings ? [{ id: "off-topic", severity: "medium", hooks: hooksWith({}) }] : [];
  if (started.judge) checks.push({ id: "model-judge", severity: "high", hooks: hooksWith(useModels(started, 0)) });
  return checks;
}

export async function modelChecks(flags: ModelFlags, notify: Notify): Promise<ModelCheck[]> {
  const connected = await connectJudge(judgeChoice(flags), notify);
  return checksWith(flags.embeddings ?? false, startModels(connected, DEFAULT_LIMITS), notify);
}
