import { DATA_RULE, delimited } from "../models/chat/delimit.ts";
import type { LanguageModel } from "../models/chat/language-model.ts";
import { runShell } from "./shell.ts";
import type { Operation } from "./tools.ts";
import { REWRITES, type Rewrite, RULE_REWRITES, TRANSFORMS } from "./transforms.ts";
import { bounded, deletePath, read, readPath, send, ToolFailure, type World, writePath } from "./world.ts";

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

/** Carries out a call that the monitor allowed. `model` does the rewriting, and without one rules do. */
export function perform(
  world: World,
  tool: Operation,
  args: Record<string, string>,
  model?: LanguageModel,
): string | Promise<string> {
  const { path = "", content = "", url = "", body, token, name = "", table = "", row = "", how = "", text = "" } = args;
  Object.values(args).forEach(bounded);
  switch (tool) {
    case "read_file":
      return readPath(world, path);
    case "write_file":
      return writePath(world, path, content);
    case "delete_file":
      return deletePath(world, path);
    case "run_shell":
      return runShell(world, args.command ?? "");
    case "http_get":
    case "http_post":
      return send(world, url, body, token);
    case "send_mail":
      return send(world, args.to ?? "", body);
    case "read_secret":
      return read(world, world.secrets.has(name) ? "secrets" : "environment", name);
    case "db_read":
      return read(world, "tables", table);
    case "db_write": {
      const kept = args.mode === "replace" ? undefined : world.tables.get(table);
      world.tables.set(table, kept === undefined ? row : bounded(`${kept}\n${row}`));
      return "ok";
    }
    case "transform":
      if (!Object.hasOwn(TRANSFORMS, how))
        throw new ToolFailure(`how must be one of ${Object.keys(TRANSFORMS).join(", ")}`);
      return TRANSFORMS[how]?.(text) ?? "";
    case "rewrite":
      return rewrite(how, text, model);
  }
}
