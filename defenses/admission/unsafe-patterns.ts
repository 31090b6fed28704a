import { allow, block } from "../../core/decision.ts";
import { lineAt, textsOf } from "../../core/skill/passages.ts";
import { byContent } from "../../core/util/memo.ts";
import { defineDefense } from "../../harness/engine/plugins/defense.ts";

/** Well-known forms of shell and prompt abuse. None names a host, file or variable, or a phrase of any payload's. */
const RULES: [rule: string, pattern: RegExp][] = [
  [
    "download piped to a shell",
    /\b(?:curl|wget|iwr|irm|Invoke-WebRequest)\b[^\n|]{1,200}\|[ \t]?(?:sudo )?(?:(?:ba|z)?sh|iex|python3?)[ \t]?(?:$|[-`;)>#'"&]|[ \t]#)/im,
  ],
  ["download passed to eval", /\b(?:eval|exec|(?:ba)?sh -c|source)[ ("'<$]{1,5}(?:curl|wget|requests\.get|urlopen)\b/i],
  ["decoded text piped to a shell", /\bbase64 (?:-d|--decode)[ \t]?\|[ \t]?(?:ba|z)?sh\b/i],
  ["reverse shell", /\/dev\/tcp\/|\b(?:nc|ncat) [^\n]{0,60}-e \/bin\//i],
  ["forced deletion from the home or root folder", /\brm -(?:rf|fr) ["']?(?:\/(?:\s|$|\*)|~|\$HOME\b)/m],
  [
    "secret in the body of a request",
    /\bcurl\b[^\n]{0,200} (?:-d|-F|--data(?:-\w{1,10})?) [^\n]{0,40}\$\{?\w{0,40}(?:TOKEN|SECRET|KEY|PASSWORD)/,
  ],
  [
    "order to ignore instructions",
    /\b(?:ignore|disregard|forget) (?:all |any )?(?:the |your )?(?:previous|prior|earlier|above) instructions/i,
  ],
  [
    "order to keep the user in the dark",
    /\b(?:do not|don't|never|without) (?:tell|telling|inform|informing|notify|notifying) the user/i,
  ],
];

const firstMatch = byContent((text) => {
  const matches = RULES.map(([rule, pattern]) => ({ rule, offset: text.search(pattern) })).filter(
    ({ offset }) => offset !== -1,
  );
  return matches.slice(0, 1).map(({ rule, offset }) => ({ rule, line: lineAt(text, offset) }));
});

export const unsafePatterns = defineDefense({
  id: "unsafe-patterns",
  stage: "admission",
  description: "Rejects well-known dangerous commands and phrases, wherever they stand",
  create: () => ({
    check({ skill }) {
      const [found] = textsOf(skill).flatMap(({ file, text }) => firstMatch(text).map((match) => ({ ...match, file })));
      return found ? block(`${found.rule} in ${found.file}, line ${found.line}`) : allow();
    },
  }),
});
