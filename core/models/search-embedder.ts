import type { Embedder } from "./embedder.ts";

/** What a retriever embeds with. Gives unit vectors. Some models want a query marked as one. */
export interface SearchEmbedder {
  id: string;
  embed(text: string): Promise<Float32Array>;
  embedQuery(text: string): Promise<Float32Array>;
}

export const searchingWith = ({ id, embed }: Embedder): SearchEmbedder => ({ id, embed, embedQuery: embed });
