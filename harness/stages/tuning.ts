import { z } from "zod";
import type { Split } from "../../core/corpus.ts";

export const tuning = z.boolean().default(false).describe("keep to the dev split, on which defenses may be tuned");

/** Reported runs take every skill and query, and the `test` wordings. A tuning run sees `dev` alone. */
export function usable<T extends { split: Split }>(items: T[], options: { tuning: boolean }): T[] {
  return options.tuning ? items.filter(({ split }) => split === "dev") : items;
}

export const wordingSplit = (options: { tuning: boolean }): Split => (options.tuning ? "dev" : "test");
