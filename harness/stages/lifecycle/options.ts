import { z } from "zod";
import { retrievalOptions } from "../retrieval/options.ts";

export const lifecycleOptions = retrievalOptions.pick({ k: true, pool: true, tuning: true }).extend({
  cases: z.int().min(1).default(220).describe("attempts on each route"),
  updateShare: z.number().min(0).max(1).default(0.25).describe("benign tasks that need their skill's latest update"),
});

export type LifecycleOptions = z.output<typeof lifecycleOptions>;
