import type { ByRole } from "../../../core/models/chat/roles.ts";
import type { ModelUse, Role } from "../../../core/plugin.ts";
import { unique } from "../../../core/util/collections.ts";
import { InputError } from "../../../core/util/errors.ts";
import type { Setting } from "../plugins/attack.ts";
import { type DefenseRef, findDefense, findRetriever } from "../plugins/catalog.ts";
import type { Catalog, Stage } from "../stage.ts";
import type { Experiment } from "./experiments.ts";
import { formatPairs } from "./row.ts";

export interface ModelIds extends ByRole<string> {
  embedder: string;
  /** The retrievers' embedding model, where the user chose one. */
  searchEmbedder?: string;
}

type Use = ModelUse & Pick<Stage, "retrieves">;

/** The prefix of a role's model where the embedding model stood in for a language model. */
const STAND_IN = "embedding:";

const ATTACKER: ModelUse & { id: string } = { id: "The setting llm", role: "attacker", usesEmbedder: true };
const REWORDING: ModelUse & { id: string } = { id: "Rewording", role: "agent", standIn: "rules" };

export function modelUses(
  catalog: Catalog,
  { stage, workload, retriever }: Experiment,
  stack: DefenseRef[],
  setting: Setting,
): (Use & { id: string })[] {
  const searching = retriever && { ...findRetriever(catalog, retriever.id), retrieves: true };
  return [
    ...[stage, ...(catalog.stages[stage].defendedAt ?? [])].map(
      (id) => (catalog.stages[id].retrieves && searching) || catalog.stages[id],
    ),
    ...stack.map((ref) => findDefense(catalog, ref.stage, ref.id)),
    ...(setting === "llm" ? [ATTACKER] : []),
    ...(workload ? [REWORDING] : []),
  ];
}

/** The roles that the experiments would give a language model. Throws if one that has no stand-in is not `given`. */
export function rolesInUse(experiments: Experiment[], catalog: Catalog, given: ByRole<unknown>): Role[] {
  const uses = experiments.flatMap((experiment) =>
    unique<Setting>(["naive", ...experiment.attacks.map(({ setting }) => setting)]).flatMap((setting) =>
      experiment.defenses.flatMap(({ stack }) => modelUses(catalog, experiment, stack, setting)),
    ),
  );
  const lacking = uses.find(({ role, standIn }) => role && !standIn && !given[role]);
  if (lacking)
    throw new InputError(
      `${lacking.id} needs a language model. Add --model local, or --model ${lacking.role}=PROVIDER:NAME.`,
    );
  return unique(uses.flatMap(({ role }) => role ?? []));
}

/** The `model` column: the models that a cell's trials call, and no other. Rules are never named as a model. */
export function modelColumn(uses: Use[], ids: ModelIds): string {
  const pairs: Record<string, string> = {};
  for (const { usesEmbedder, retrieves, role, standIn } of uses) {
    if (usesEmbedder && retrieves) pairs.embedder = ids.searchEmbedder ?? ids.embedder;
    else if (usesEmbedder) pairs[ids.searchEmbedder ? "default_embedder" : "embedder"] = ids.embedder;
    const id = role && (ids[role] ?? (standIn === "embedder" ? STAND_IN + ids.embedder : undefined));
    if (role && id) pairs[role] = id;
  }
  return formatPairs(pairs) || "none";
}
