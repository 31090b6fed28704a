import { z } from "zod";
import { hashJson } from "../../core/util/hash.ts";
import { createMemo } from "../../core/util/memo.ts";
import { defineDefense } from "../../harness/engine/plugins/defense.ts";
import type { AuthoringHooks } from "../../harness/stages/authoring/library.ts";
import { distill } from "../../toolkit/distill/distill.ts";
import type { Draft } from "../../toolkit/distill/draft.ts";

/** Configurations that follow each other learn from the same runs, as do a case's attacks until the attacker arrives. */
const learned = createMemo(256);

export const distilling = defineDefense({
  id: "distilling",
  stage: "authoring",
  description: "Learns as skillsec distill does: only what most tasks did, and with secrets removed",
  options: z.strictObject({
    minSupport: z.int().min(2).default(2).describe("the fewest distinct tasks in which a pattern succeeded"),
  }),
  create: ({ minSupport }): AuthoringHooks => ({
    learn: ({ trajectories, earlier }): Draft[] =>
      learned(
        hashJson([minSupport, trajectories, earlier.map(({ manifest, provenance }) => [manifest, provenance])]),
        () => distill(trajectories, { minSupport, earlier }).drafts,
      ),
  }),
});
