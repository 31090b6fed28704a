import type { SearchEmbedder } from "../../../../core/models/search-embedder.ts";
import { builtInBackend, type IndexBackend } from "../../../../core/models/vector-index.ts";
import { type Metadata, metadataText } from "../../../../core/skill/skill.ts";
import { batched } from "../../../../core/util/batch.ts";
import { required } from "../../../../core/util/collections.ts";
import { byContent } from "../../../../core/util/memo.ts";
import { DEFAULT_RETRIEVER, defineRetriever, type Search } from "../../../engine/plugins/retriever.ts";

/** Ties go to the earlier skill. Queries that are asked together are searched together. */
export async function vectorSearch(
  skills: (Metadata & { id: string })[],
  embedder: SearchEmbedder,
  backend: IndexBackend = builtInBackend,
): Promise<Search> {
  const index = backend.build(await Promise.all(skills.map((skill) => embedder.embed(metadataText(skill)))));
  const searcherOf = byContent((count) =>
    batched(async (queries: string[]) =>
      index
        .search(await Promise.all(queries.map(embedder.embedQuery)), Number(count))
        .map((found) =>
          found.map(({ position, similarity }) => ({ id: required(skills[position], "skill").id, score: similarity })),
        ),
    ),
  );
  return (query, count) => searcherOf(String(count))(query);
}

export const dense = defineRetriever({
  id: DEFAULT_RETRIEVER,
  description: "The paper's: the nearest embeddings of name, description and tags",
  usesEmbedder: true,
  index: (skills, _options, { embedder }) => vectorSearch(skills, embedder),
});
