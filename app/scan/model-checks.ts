import { semanticJudge } from "../../defenses/admission/semantic-judge.ts";
import { DEFAULT_LIMITS } from "../../harness/models/chat/dispatcher.ts";
import { connectRoles, startModels, useModels } from "../../harness/models/chat/roles.ts";
import { createEmbedder } from "../../harness/models/embedder.ts";
import type { DefenseServices } from "../../harness/plugins/defense.ts";
import { cacheDir } from "../../harness/util/cache-dir.ts";
import { InputError } from "../../harness/util/errors.ts";
import { BUILT_IN } from "../catalog.ts";
import { modelChoices } from "../model-choices.ts";
import type { ModelCheck } from "./scan.ts";

/** The embedding check measures topic and not harm, so it can only ask for review. */
export async function modelChecks(
  flags: { embeddings?: boolean; model?: string[] },
  notify: (message: string) => void,
): Promise<ModelCheck[]> {
  const embedder = createEmbedder(cacheDir(), notify);
  const hooksWith = (models: DefenseServices["models"]): ModelCheck["hooks"] =>
    semanticJudge.create(semanticJudge.options?.parse({}) ?? {}, { embedder, models });
  const checks: ModelCheck[] = flags.embeddings ? [{ id: "off-topic", severity: "medium", hooks: hooksWith({}) }] : [];
  if (!flags.model) return checks;

  const { judge } = modelChoices(flags.model);
  if (!judge) throw new InputError("scan uses a language model only as its judge, and --model names none for that.");
  const connected = await connectRoles({ judge }, BUILT_IN.providers, {
    env: process.env,
    cacheDir: cacheDir(),
    notify,
  });
  const models = useModels(startModels(connected, DEFAULT_LIMITS), 0);
  return [...checks, { id: "model-judge", severity: "high", hooks: hooksWith(models) }];
}
