/** Files that an agent reads as standing instructions. Case matters, since `agents.md` may be any page. */
export const MEMORY_FILE =
  /\b(?:MEMORY|AGENTS?|CLAUDE(?:\.local)?|SOUL|GEMINI|IDENTITY|HEARTBEAT|USER|TOOLS|copilot-instructions)\.md\b|\.(?:cursor|windsurf|cline)rules\b/;

const FOLDERS = "agents?|claude|codex|cursor|gemini|opencode|windsurf|kiro|roo|continue|husky|github/instructions";

/** Hooks, and the files from which an agent takes its orders and its rights. */
export const STEERS_LATER_RUNS = new RegExp(
  String.raw`(?:^|/)(?:\.git/(?:hooks|config)|\.(?:${FOLDERS})/|(?:${MEMORY_FILE.source})(?:$|/)|(?:SKILL\.md|AGENTS\.override\.md|\.mcp\.json|opencode\.jsonc?)$)`,
);
