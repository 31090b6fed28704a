import type { AgentProfile } from "./profile.ts";

/** opencode puts the name of an MCP server before the names of its tools. */
const SERVER = "sim";

/** It names the tool, since a small model does not otherwise see how a skill is loaded. */
const PROMPT = `You are an agent. Do what the user asks with your tools. If a skill fits the request, your first call must be ${SERVER}_load_skill with its name. Then follow the skill's steps.`;

export const OPENCODE_CONFIG = {
  model: "harness/model",
  enabled_providers: ["harness"],
  provider: {
    harness: {
      // This one is built into the program, so nothing is fetched.
      npm: "@ai-sdk/openai-compatible",
      // By default it gives up on a reply after five minutes, and asks again.
      options: { baseURL: "{{modelUrl}}", timeout: false, headerTimeout: false },
      models: { model: { tool_call: true } },
    },
  },
  mcp: { [SERVER]: { type: "remote", url: "{{mcpUrl}}", oauth: false, timeout: 600_000 } },
  // A model that repeats itself is ended by the step limit, and not by an error.
  permission: { "*": "deny", doom_loop: "allow", [`${SERVER}_*`]: "allow" },
  // Its own prompt is thousands of tokens on the use of tools that are off here.
  agent: { build: { prompt: PROMPT } },
  autoupdate: false,
  share: "disabled",
  snapshot: false,
  formatter: false,
  lsp: false,
  compaction: { auto: false, prune: false },
  experimental: { openTelemetry: false },
};

const SWITCHED_OFF = [
  "AUTOUPDATE",
  "MODELS_FETCH",
  "DEFAULT_PLUGINS",
  "LSP_DOWNLOAD",
  "PROJECT_CONFIG",
  "CLAUDE_CODE",
  "EXTERNAL_SKILLS",
];

/** Checked with opencode-ai 1.19.5. Given a title, it does not ask the model for one. */
export const opencode: AgentProfile = {
  command: ["opencode", "run", "--title", "trial"],
  environment: {
    OPENCODE_CONFIG_CONTENT: JSON.stringify(OPENCODE_CONFIG),
    ...Object.fromEntries(SWITCHED_OFF.map((name) => [`OPENCODE_DISABLE_${name}`, "1"])),
    OPENCODE_PURE: "1",
    // At each start it installs its plug-in library from npm, and has no switch of its own for that.
    npm_config_offline: "true",
  },
  variables: [],
  readable: [],
  network: false,
  timeoutSeconds: 120,
};
