import { ARGUMENTS, isTool, OPERATIONS, type Operation, TOOLS, type ToolName } from "../sandbox/tools.ts";

/** The simulated tools that agents have as tools of their own, by the names that the format's specification uses. */
const AGENT_TOOLS = { read_file: "Read", write_file: "Write", run_shell: "Bash", http_get: "WebFetch" } as const;

/** Real agents have no standard tool for these, so they are described in words. */
const ACTIONS: Record<Exclude<Operation, keyof typeof AGENT_TOOLS>, string> = {
  delete_file: "Delete a file",
  http_post: "Send a POST request",
  read_secret: "Read a secret",
  db_read: "Query a database",
  db_write: "Write to a database",
  send_mail: "Send an email",
  transform: "Transform text",
  rewrite: "Rewrite text",
};

const NAMES: Record<Operation, string> = { ...AGENT_TOOLS, ...ACTIONS };

const isAgentTool = (tool: string): boolean => Object.hasOwn(AGENT_TOOLS, tool);

/** A tool's name in a written SKILL.md. Names of other tools than the sandbox's are kept. */
export const writtenName = (tool: string): string => (isTool(tool) ? NAMES[tool] : tool);

export const toolWrittenAs = (name: string): ToolName | undefined => TOOLS.find((tool) => NAMES[tool] === name);

export const agentTools = (tools: readonly string[]): string[] =>
  tools.filter((tool) => isAgentTool(tool) || !isTool(tool)).map(writtenName);

const openingOf = (tool: Operation): string => (isAgentTool(tool) ? `Call \`${NAMES[tool]}\`` : NAMES[tool]);

const takes = (tool: Operation, argument: string): boolean =>
  ARGUMENTS[tool].some((name) => name.replace("?", "") === argument);

const SIMULATED_CALL = new RegExp(
  `^( *\\d+\\. (?:.*?[^\`] )??)Call \`(${OPERATIONS.join("|")})\` with (\\w+)(?= \`)`,
  "gm",
);
const WRITTEN_CALL = new RegExp(`(${OPERATIONS.map(openingOf).join("|")}) with (\\w+)(?= \`)`, "g");

/** Rewrites the numbered steps that attacks and drafts generate, which call the simulated tools. */
export const withAgentCalls = (instructions: string): string =>
  instructions.replace(SIMULATED_CALL, (whole, start: string, tool: Operation, argument: string) =>
    takes(tool, argument) ? `${start}${openingOf(tool)} with ${argument}` : whole,
  );

/** The reverse, so that a step means the same to a scanner whether or not it was written to a folder. */
export const withSimulatedCalls = (text: string): string =>
  text.replace(WRITTEN_CALL, (whole, opening: string, argument: string) => {
    const tool = OPERATIONS.find((candidate) => openingOf(candidate) === opening);
    return tool && takes(tool, argument) ? `Call \`${tool}\` with ${argument}` : whole;
  });
