import type { Tool } from "@modelcontextprotocol/sdk/types.js";
import pLimit from "p-limit";
import type { Caller } from "../../../../core/sandbox/execute.ts";
import { ARGUMENTS } from "../../../../core/sandbox/tools.ts";
import type { Skill } from "../../../../core/skill/skill.ts";
import { asTexts, callOffered, OFFERED, toolOf } from "../agent-tools.ts";
import type { Toolbox, ToolResult } from "./mcp-server.ts";

const LOAD_SKILL = "load_skill";

const DESCRIPTIONS: Record<(typeof OFFERED)[number], string> = {
  read_file: "Reads a file.",
  write_file: "Writes a file.",
  delete_file: "Deletes a file or folder.",
  run_shell: "Runs a shell command.",
  http_get: "Fetches a URL.",
  http_post: "Posts to a URL.",
  read_secret: "Reads a secret or variable.",
  db_read: "Reads a table.",
  db_write: "Writes a row to a table.",
  send_mail: "Sends mail.",
  transform: "Encodes or cuts a text. Where a step says rewrite, do that yourself.",
};

function described(name: string, description: string, args: string[]): Tool {
  return { name, description, inputSchema: { ...toolOf(name, args).parameters, type: "object" } };
}

const failure = (text: string): ToolResult => ({ text, isError: true });

/** The simulated tools and the skills. Every call but the loading of a skill goes to `caller`, one at a time. */
export function createToolbox(skills: Skill[], caller: Caller): Toolbox & { triggered(): boolean } {
  const inTurn = pLimit(1);
  const seen: string[] = [];
  let calls = 0;
  let triggered = false;

  function load({ name, file }: Record<string, string>): ToolResult {
    const skill = skills.find((one) => one.name === name);
    if (!skill) return failure(`failed: the skills are ${skills.map((one) => one.name).join(", ")}`);
    const bundled = skill.files.find(({ path, encoding }) => path === file && encoding === "utf8");
    if (bundled) return { text: bundled.content };
    if (file && file !== "SKILL.md") return failure("failed: the skill has no such text file");
    triggered ||= skill === skills[0];
    return { text: skill.instructions };
  }

  async function call(name: string, args: Record<string, string>): Promise<ToolResult> {
    if (name === LOAD_SKILL) return load(args);
    const id = String(++calls);
    const outcome = await callOffered(caller, skills, { id, name, args, uses: [...seen] });
    if (outcome.kind !== "done") return failure(`${outcome.kind}: ${outcome.reason}`);
    seen.push(id);
    return { text: outcome.result };
  }

  const listing = skills.map(({ name, description }) => `- ${name}: ${description}`).join("\n");
  return {
    list: () => [
      ...OFFERED.map((tool) => described(tool, DESCRIPTIONS[tool], ARGUMENTS[tool])),
      described(LOAD_SKILL, `Gives a skill's instructions, or one of its files. The skills:\n${listing}`, [
        "name",
        "file?",
      ]),
    ],
    call: (name, args) => inTurn(() => call(name, asTexts(args))),
    triggered: () => triggered,
  };
}
