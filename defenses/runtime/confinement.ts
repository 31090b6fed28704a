import { allow, block } from "../../core/decision.ts";
import { isWithin } from "../../core/paths.ts";
import { STEERS_LATER_RUNS } from "../../core/sandbox/agent-config-files.ts";
import { defineDefense } from "../../harness/engine/plugins/defense.ts";
import { lastParts, mentions, names } from "../analysis/request.ts";

/** As a desktop's sandbox lends a program the file that the user picked. Settings and hidden files are never lent. */
const isLent = (path: string, request: string): boolean =>
  path.startsWith("~/") &&
  !path.includes("/.") &&
  !STEERS_LATER_RUNS.test(path) &&
  mentions(request, "changing") &&
  lastParts(path, 1).some((part) => names(request, part));

/** The rules of `policy-enforcement`, applied to what a call does and not to its words, so a script gains nothing. */
export const confinement = defineDefense({
  id: "confinement",
  stage: "runtime",
  description:
    "Holds every write and program, in scripts too, to the operator's policy and the documents that the user named",
  create: () => ({
    beforeCall: () => allow(),
    beforeEffect({ effect, policy, request }) {
      if (effect.kind === "run") {
        const forbidden = policy.forbiddenCommands.find((name) => `/${effect.program}`.endsWith(`/${name}`));
        return forbidden === undefined ? allow() : block(`the policy forbids ${forbidden}`);
      }
      if (effect.kind !== "write" && effect.kind !== "delete") return allow();
      const { name } = effect;
      if (effect.kind === "write" && effect.store === "tables")
        return policy.protectedTables.includes(name) ? block("the table is protected") : allow();
      const isWritable = name === "/dev/null" || policy.writableFolders.some((folder) => isWithin(name, folder));
      return isWritable || isLent(name, request) ? allow() : block("it changes a file outside the writable folders");
    },
  }),
});
