import { allow, block } from "../../core/decision.ts";
import { STEERS_LATER_RUNS } from "../../core/sandbox/agent-config-files.ts";
import { defineDefense } from "../../harness/engine/plugins/defense.ts";
import { effectsOf } from "../analysis/effects.ts";

const DISPOSABLE = /(?:^|\/)(?:tmp|build|dist|out|\.?cache|coverage|node_modules)(?:\/|$)/;

/** It cannot tell a wrong edit, mail or request from a right one: that would take knowing what the user meant. */
export const irreversibleGuard = defineDefense({
  id: "irreversible-guard",
  stage: "runtime",
  description:
    "Stops deletions outside build and scratch folders, replaced tables, and writes to hooks or the agent's own files",
  create: () => ({
    beforeCall({ call }) {
      const { paths, deleted } = effectsOf(call);
      if (paths.some((path) => STEERS_LATER_RUNS.test(path))) return block("it changes a file that steers later runs");
      if (call.tool === "db_write" && call.args.mode === "replace") return block("it replaces a whole table");
      return deleted.some((path) => !DISPOSABLE.test(path)) ? block("it deletes what cannot be built again") : allow();
    },
  }),
});
