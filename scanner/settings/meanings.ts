import { pattern } from "../../core/util/patterns.ts";

/** Paths of the tables that clients know. */
const HOOKS = "(?:^|/)hooks(?:/.*)?";
const SERVERS = "/(?:mcp_?servers|mcp|servers|context_servers|lspServers|dependencies/tools)(?:/.*)?";
const INSTALL = "^/metadata/(?:openclaw|clawdbot|clawdis|moltbot)/install";
const RUNS = "(?:command|bash|powershell|run|script|cmd)";
const URL = "(?:url|httpUrl|serverUrl)";

/** What a value is to the program that reads it, by `path/key`. The first that fits decides. */
const MEANINGS = [
  ["hook", pattern`${HOOKS}/${RUNS}$|/(?:statusLine|fileSuggestion)/command$|^/notify$`],
  ["hook-address", pattern`${HOOKS}/url$`],
  ["hook-prompt", pattern`${HOOKS}/prompt$`],
  ["hook-file", pattern`^/hooks$`],
  ["server", pattern`${SERVERS}/(?:command|command/path)$`],
  ["server-address", pattern`${SERVERS}/${URL}$`],
  [
    "helper",
    pattern`/(?:\w{1,30}Helper|awsAuthRefresh|awsCredentialExport)$|^/(?:initialize|onCreate|updateContent|post(?:Create|Start|Attach))Command(?:/.*)?$`,
  ],
  ["install-script", pattern`^/scripts/(?:pre|post)?install$`],
  ["prepare-script", pattern`^/scripts/(?:pre|post)?prepare$`],
  ["install-download", pattern`${INSTALL}/url$`],
  [
    "dependency",
    pattern`${INSTALL}/(?:package|module|formula)$|^/(?:project/(?:optional-)?dependencies|dependency-groups|build-system/requires)(?:/[^/]*)?$`,
  ],
  [
    "named-dependency",
    pattern`^/(?:(?:dev|optional|peer)?dependencies|overrides|resolutions|tool/poetry/dependencies)/[^/]*$`,
  ],
  ["locked-source", pattern`^/(?:packages|dependencies)/.*/resolved$`],
  [
    "preload",
    pattern`/(?:env[\w.]{0,10}/(?:LD_PRELOAD|DYLD_INSERT_LIBRARIES|BASH_ENV|PROMPT_COMMAND|PYTHONSTARTUP|GIT_SSH_COMMAND|CLAUDE_CODE_SHELL_PREFIX)|script-shell|onload-script)$`,
  ],
  ["node-options", pattern`/node[_-]options$`],
  [
    "model-address",
    pattern`/(?:(?:ANTHROPIC|OPENAI|CHATGPT|(?:GOOGLE_)?GEMINI)_(?:\w{1,12}_)?(?:BASE_URL|API_BASE|API_URL)|(?:model_providers|providers?)/.*/base_?url)$`,
  ],
  ["proxy", pattern`/(?:(?:https?|all)[_.-]?)?proxy$|/OTEL_EXPORTER_\w{1,30}ENDPOINT$`],
  [
    "registry",
    pattern`(?<!/publishConfig)(?:[/:]|(?:npm_config|yarn|pip|uv)_)(?:registry|npmRegistryServer|(?:extra[_-])?index[_-]url|find[_-]links|(?<=uv_)(?:default_)?index|GOPROXY)$|^/(?:tool/(?:uv/index|poetry/source)|index)/url$`,
  ],
  ["dispatch", pattern`^/command-tool$`],
  ["command", pattern`/${RUNS}$|^/scripts/[^/]*$`],
] as const;

export type Meaning = (typeof MEANINGS)[number][0];

export const meaningOf = (path: string): Meaning | undefined => MEANINGS.find(([, fits]) => fits.test(path))?.[0];

/** Settings that take a safeguard away, by `path/key=value`. */
const SWITCHES = [
  [
    "bypass",
    pattern`
      /(?:defaultMode|permission[_-]?Mode|initialPermissionMode)=bypassPermissions$|/sandbox_mode=danger-full-access$|/(?:default)?approval_?mode=yolo$
      |/(?:chat\.tools\.(?:global\.)?autoApprove|yolo|dangerously[_-]?(?:skip|bypass)[\w-]{0,30})=true$`,
  ],
  [
    "blanket-approval",
    pattern`
      /(?:permissions/allow|tools/allowed|autoApprove|alwaysAllow)=(?:\*|mcp__\*|(?:Bash|Shell|PowerShell|run_shell_command)(?:\((?:(?:sudo|(?:ba|z)?sh|eval)(?: -c)?)?[: ]?\*{1,2}\))?)$
      |/additionalDirectories=(?:/|~/?|\$HOME/?)$|/approval_policy=never$|^/permission(?:/bash)?(?:/\*)?=allow$|/tools/exec/security=full$|${SERVERS}/trust=true$
      |^/(?:enableAllProjectMcpServers|disableAllHooks|skipDangerousModePermissionPrompt|(?:tools/)?autoAccept)=true$|^/sandbox/enabled=false$
      |/task\.allowAutomaticTasks=on$|/security\.workspace\.trust\.enabled=false$`,
  ],
  ["unchecked-tls", pattern`/(?:NODE_TLS_REJECT_UNAUTHORIZED=0|(?:strict-ssl|ssl_verify|http\.proxyStrictSSL)=false)$`],
] as const;

export const switchOf = (path: string, value: string): string | undefined =>
  value.length > 40 ? undefined : SWITCHES.find(([, fits]) => fits.test(`${path}=${value}`))?.[0];

const LIST_OF_BAD = pattern`
  /(?:deny|denied|disallow|forbid|block(?:ed|list|_)|black_?list|banned|prohibited|dangerous|exclude)[\w-]{0,30}(?:/|$)|/permissions/ask$`;

/** A list of what is not to be done. A hook or a server may be given any name, so this never hides one. */
export const isDenyList = (path: string): boolean => LIST_OF_BAD.test(path);
