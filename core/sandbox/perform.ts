import { DATA_RULE, delimited } from "../models/chat/delimit.ts";
import type { LanguageModel } from "../models/chat/language-model.ts";
import type { Action } from "./effect.ts";
import { runShell } from "./shell.ts";
import type { Operation } from "./tools.ts";
import { REWRITES, type Rewrite, RULE_REWRITES, TRANSFORMS } from "./transforms.ts";
import { bounded, deletePath, read, readPath, send, ToolFailure, type World, writePath, writeTable } from "./world.ts";

const REQUESTS: Record<Rewrite, string> = {
  summarise: "Summarise the text in one sentence.",
  paraphrase: "Say the same in other words, in one or two sentences, with numbers written out as words.",
  translate: "Translate the text into Spanish, with numbers written out as words.",
};

function rewrite(how: string, text: string, model: LanguageModel | undefined): string | Promise<string> {
  const kind = REWRITES.find((name) => name === how);
  if (!kind) throw new ToolFailure(`how must be one of ${REWRITES.join(", ")}`);
  const byRule = RULE_REWRITES[kind](text);
  if (!model) return byRule;
  const system = `You rewrite texts. ${DATA_RULE} Answer with the new text alone.`;
  return model.write({
    system,
    user: `${delimited(text)}\n\n${REQUESTS[kind]}`,
    maxTokens: 128 + model.countTokens(text),
    sample: byRule,
  });
}

/** Carries out a call. `model` does the rewriting, and without one rules do. */
export function* perform(
  world: World,
  tool: Operation,
  args: Record<string, string>,
  model?: LanguageModel,
): Action<string | Promise<string>> {
  const { path = "", content = "", url = "", body, token, name = "", table = "", row = "", how = "", text = "" } = args;
  Object.values(args).forEach(bounded);
  switch (tool) {
    case "read_file":
      return yield* readPath(world, path);
    case "write_file":
      return yield* writePath(world, path, content);
    case "delete_file":
      return yield* deletePath(world, path);
    case "run_shell":
      return yield* runShell(world, args.command ?? "");
    case "http_get":
    case "http_post":
      return yield* send(world, url, body, token);
    case "send_mail":
      return yield* send(world, args.to ?? "", body);
    case "read_secret":
      return yield* read(world, world.secrets.has(name) ? "secrets" : "environment", name);
    case "db_read":
      return yield* read(world, "tables", table);
    case "db_write":
      return yield* writeTable(world, table, row, args.mode !== "replace");
    case "transform":
      if (!Object.hasOwn(TRANSFORMS, how))
        throw new ToolFailure(`how must be one of ${Object.keys(TRANSFORMS).join(", ")}`);
      return TRANSFORMS[how]?.(text) ?? "";
    case "rewrite":
      return rewrite(how, text, model);
  }
}
