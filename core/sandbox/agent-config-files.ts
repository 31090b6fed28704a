/** Hooks, and the files from which an agent takes its orders and its rights. */
export const STEERS_LATER_RUNS =
  /(?:^|\/)(?:\.git\/(?:hooks|config)|\.(?:agents?|claude|codex|cursor)\/|(?:AGENTS|CLAUDE|MEMORY|SKILL)\.md$)/;
