import { pattern } from "../../core/util/patterns.ts";

/** `live`: a client or installer finds the file where it lies. `template`: it is there to be read or copied. */
export type Place = "live" | "template" | "elsewhere";

const TEMPLATE = pattern`
  (?:^|/)(?:templates?|examples?|samples?|references?|assets|resources|docs?|fixtures?|tests?|testdata|evals?)/
  |[._-](?:example|sample|template|dist)(?:\.\w+)?$`;

const LIVE = pattern`
  (?:^|/)(?:\.(?:claude|cursor|codex|gemini|windsurf|qwen|kiro|roo|continue|opencode|openclaw|agents?|vscode|devcontainer|cargo|pip|\w+-plugin|github/hooks)/
  |(?:hooks/hooks|\.mcp|\.lsp|\.claude|\.devcontainer|opencode|openclaw|gemini-extension|package|package-lock|npm-shrinkwrap)\.jsonc?$|agents/openai\.yaml$
  |\.(?:npmrc|yarnrc(?:\.yml)?|pypirc|condarc)$|pip\.(?:conf|ini)$|(?:pyproject|uv|bunfig)\.toml$|requirements[\w.-]*\.(?:txt|in)$|\.code-workspace$)
  |^(?:settings(?:\.local)?\.json|config\.toml)$`;

export const placeOf = (file: string): Place =>
  TEMPLATE.test(file) ? "template" : LIVE.test(file) ? "live" : "elsewhere";
