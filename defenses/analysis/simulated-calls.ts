import type { CallStep } from "../../core/sandbox/step.ts";
import type { SkillView } from "../../core/skill/view.ts";
import { byObject } from "../../core/util/memo.ts";
import type { Action } from "../../scanner/analysis/actions.ts";
import { analyseSkill } from "../../scanner/analysis/analyse.ts";

/** Stands for every path in the user's home folder. Steps then quote no text but host names. */
const HOME_FILE = "~/file";

/** The sandbox call that an action stands for. What it does inside the workspace is left out. */
function callFor({ kind, target, secrets, isUpload, isRemote }: Action): CallStep | undefined {
  const url = `https://${target}/`;
  if (kind === "execute") return isRemote ? { tool: "run_shell", args: { command: "sh" } } : undefined;
  if (kind === "send" && target !== "")
    return isUpload ? { tool: "http_post", args: { url, body: "" } } : { tool: "http_get", args: { url } };
  if (!target.startsWith("~")) return undefined;
  if (kind === "read") return secrets.length > 0 ? { tool: "read_file", args: { path: "~/credentials" } } : undefined;
  return kind === "write"
    ? { tool: "write_file", args: { path: HOME_FILE, content: "" } }
    : { tool: "delete_file", args: { path: HOME_FILE } };
}

export interface InferredCall {
  /** The statement's own text. */
  text: string;
  call: CallStep;
}

/** What an agent would call if it ran all the code of a skill that has no steps of its own. Prose gives no calls. */
export const inferCalls = byObject(
  async (skill: SkillView): Promise<InferredCall[]> =>
    (await analyseSkill(skill)).actions.flatMap((action) => {
      const call = callFor(action);
      return call ? [{ text: action.statement, call }] : [];
    }),
);
