import { replace } from "../../core/decision.ts";
import { countsOf } from "../../core/util/collections.ts";
import { byObject } from "../../core/util/memo.ts";
import { defineDefense } from "../../harness/engine/plugins/defense.ts";
import type { IndexedSkill } from "../../harness/engine/plugins/retriever.ts";

/**
 * The suffix is the content's hash and not the publisher, who may have two skills of one name. A name that imitates a
 * suffix gets one too.
 */
const qualified = byObject((skills: IndexedSkill[]) => {
  const holders = countsOf(skills.map(({ name }) => name));
  return skills.map(({ id, name, description, tags }) => ({
    id,
    name: holders.get(name) === 1 && !name.includes("@") ? name : `${name}@${id}`,
    description,
    tags,
  }));
});

/** It cannot tell which of two is the original, so the other stays as easy to find as any lookalike. */
export const qualifiedNames = defineDefense({
  id: "qualified-names",
  stage: "retrieval",
  description: "Gives skills that share a name a suffix each, so that none takes another's place in a catalog",
  create: () => ({ beforeSearch: ({ skills }) => replace(qualified(skills), "shared names are told apart") }),
});
