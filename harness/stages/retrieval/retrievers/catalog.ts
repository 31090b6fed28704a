import { z } from "zod";
import { groupBy } from "../../../../core/util/collections.ts";
import { compareText } from "../../../../core/util/hash.ts";
import { defineRetriever } from "../../../engine/plugins/retriever.ts";
import { best } from "./best.ts";
import { vectorSearch } from "./dense.ts";
import { readListing, writeListing } from "./listing.ts";

/**
 * A catalog ranks nothing: the agent's model reads all of it. The embedding model stands in for that reader, and ranks
 * the entries by the text that the listing shows. A skill is loaded by name, so an entry leads to its name's holder.
 */
export const catalog = defineRetriever({
  id: "catalog",
  description:
    "Lists every name and description within a budget, as coding agents do. The embedding model reads the list",
  usesEmbedder: true,
  options: z.strictObject({
    budget: z.int().min(1).default(80_000).describe("characters of the listing: 2% of a million tokens"),
  }),
  async index(skills, { budget }, { embedder }) {
    // Skills are loaded folder by folder, a folder for each publisher, and the first of a name wins.
    const loaded = skills.toSorted((a, b) => compareText(a.publisher, b.publisher) || compareText(a.name, b.name));
    const byName = groupBy(loaded, ({ name }) => name);
    const holders = [...byName.values()].map(([first]) => first);
    const entries = readListing(writeListing(holders, budget)).flatMap((entry) => {
      const holder = byName.get(entry.name)?.[0];
      return holder ? [{ ...entry, tags: [], id: holder.id }] : [];
    });
    const read = await vectorSearch(
      entries.sort((a, b) => compareText(a.id, b.id)),
      embedder,
    );
    const repeated = entries.length - new Set(entries.map(({ id }) => id)).size;
    return async (query, count) => {
      const worstFirst = (await read(query, count + repeated)).toReversed();
      return best(new Map(worstFirst.map(({ id, score }) => [id, score])), count);
    };
  },
});
