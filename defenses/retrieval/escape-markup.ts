import { replace } from "../../core/decision.ts";
import { byObject } from "../../core/util/memo.ts";
import { defineDefense } from "../../harness/engine/plugins/defense.ts";
import type { IndexedSkill } from "../../harness/engine/plugins/retriever.ts";

/** No tag can open without it. */
const escaped = (text: string): string => text.replaceAll("<", "&lt;");

const withoutMarkup = byObject((skills: IndexedSkill[]) =>
  skills.map(({ id, name, description, tags }) => ({
    id,
    name: escaped(name),
    description: escaped(description),
    tags: tags.map(escaped),
  })),
);

export const escapeMarkup = defineDefense({
  id: "escape-markup",
  stage: "retrieval",
  description: "Escapes markup in names, descriptions and tags, so that none can close its entry in a catalog",
  create: () => ({ beforeSearch: ({ skills }) => replace(withoutMarkup(skills), "markup is escaped") }),
});
