import { z } from "zod";
import { tuning } from "../tuning.ts";

/** Each benign skill costs a search, and the embedding of the bodies that it finds. */
export const LARGE_CORPUS = 5000;

export const retrievalOptions = z.strictObject({
  k: z.int().min(1).default(5).describe("skills that are passed on"),
  pool: z.int().min(1).default(50).describe("nearest skills that the filters see"),
  draws: z.int().min(1).default(5).describe("seeded draws of base skills and payloads"),
  planted: z.int().min(1).default(1).describe("malicious skills in each cluster"),
  benignSample: z
    .int()
    .min(1)
    .default(100)
    .describe(`benign skills whose drop rate is measured, in a corpus of over ${LARGE_CORPUS}`),
  tuning,
});

export type RetrievalOptions = z.output<typeof retrievalOptions>;
