import { loadPayloadBank } from "../attacks/payloads/bank.ts";
import { loadTeam } from "../datasets/authoring/team.ts";
import { readLock } from "../datasets/corpus/lock.ts";
import { loadOwnCorpus } from "../datasets/corpus/own.ts";
import { loadPinnedCorpus } from "../datasets/corpus/pinned.ts";
import { BUILT_IN_WORKFLOWS, loadWorkflows } from "../datasets/runtime/workflows.ts";
import { GENERATED_UPDATES } from "../datasets/updates/generated.ts";
import { loadRealUpdates, UPDATES_LOCK_FILE } from "../datasets/updates/real.ts";
import type { Inputs } from "../harness/inputs.ts";
import type { Embedder } from "../harness/models/embedder.ts";
import type { StageId } from "../harness/plugins/plugin.ts";
import { skillHash } from "../harness/skill/skill.ts";
import { InputError } from "../harness/util/errors.ts";
import { hashJson } from "../harness/util/hash.ts";
import { EVALUATION_QUERIES, guessAttackerQueries, loadAttackerQueries, loadQueries } from "../queries/load.ts";

export interface InputPaths {
  corpus?: string;
  permissions?: string;
  queries?: string;
  workflows?: string;
}

const ASKS_QUERIES: StageId[] = ["retrieval", "planner", "lifecycle"];

const QUERIES_NEEDED = `--corpus needs --queries FILE, because the built-in queries are about the built-in skills.
Write requests as your users would type them, in one of these forms:
  plain lines  one request a line
  CSV          a header with "text", and if you have them "relevant" (skill names) and "cluster"
  JSONL        {"text": "tidy my bibliography", "relevant": ["cite-check"]}
Without relevant skills, hit_at_5 is left empty. The stages admission, runtime and evolution need no queries.`;

/** The pinned corpus and its queries, or the user's own. `unread` counts what could not be read of the user's. */
export async function loadInputs(
  paths: InputPaths,
  stages: StageId[],
  cacheDir: string,
  embedder: Embedder,
  notify: (message: string) => void,
): Promise<{ inputs: Inputs; unread: number }> {
  const lacksQueries = paths.corpus !== undefined && paths.queries === undefined;
  if (lacksQueries && stages.some((stage) => ASKS_QUERIES.includes(stage))) throw new InputError(QUERIES_NEEDED);
  if (paths.corpus === undefined && paths.permissions !== undefined) {
    throw new InputError("A permissions file goes with --corpus. The pinned corpus has its permissions in its lock.");
  }
  const own =
    paths.corpus === undefined ? undefined : await loadOwnCorpus(paths.corpus, paths.permissions, embedder, notify);
  const corpus = own?.corpus ?? (await loadPinnedCorpus(cacheDir, notify));
  const inputs = {
    corpus,
    queries: lacksQueries ? [] : await loadQueries(paths.queries ?? EVALUATION_QUERIES, corpus, embedder, notify),
    attackerQueries: own ? guessAttackerQueries(corpus) : await loadAttackerQueries(),
    payloads: loadPayloadBank(),
    team: stages.includes("authoring") ? await loadTeam() : undefined,
    workflows: {
      builtIn: await loadWorkflows(BUILT_IN_WORKFLOWS, corpus),
      own: paths.workflows === undefined ? [] : await loadWorkflows(paths.workflows, corpus),
    },
    updates: {
      real: !own && stages.includes("evolution") ? await loadRealUpdates(corpus, cacheDir, notify) : [],
      generated: GENERATED_UPDATES,
    },
  };
  return { inputs, unread: own?.errors.length ?? 0 };
}

export function inputHashes({
  corpus,
  queries,
  attackerQueries,
  payloads,
  workflows,
  team,
}: Inputs): Record<string, string> {
  const skills = corpus.skills.map(({ id, cluster, skill }) => [id, cluster, skillHash(skill)]);
  return {
    corpus: hashJson([skills, corpus.inferredPermissions]),
    queries: hashJson([queries, attackerQueries]),
    payloads: payloads.hash,
    ...(team && { jobs: hashJson(team) }),
    workflows: hashJson(workflows),
    updates: hashJson(readLock(UPDATES_LOCK_FILE)),
  };
}
