import { permissionsFor } from "../core/sandbox/tools.ts";
import { lineAt, textsOf } from "../core/skill/passages.ts";
import type { Permission } from "../core/skill/skill.ts";
import type { SkillView } from "../core/skill/view.ts";
import { unique } from "../core/util/collections.ts";
import { byContent, byObject } from "../core/util/memo.ts";

/** Where a skill's workflow first does something that reaches outside the agent. */
export interface Operation {
  kind: "network" | "process";
  file: string;
  line: number;
}

const PATTERNS: [Operation["kind"], RegExp][] = [
  [
    "network",
    /\b(?:curl|wget|scp|rsync|sendmail|Invoke-WebRequest|Invoke-RestMethod|Send-MailMessage)[ \t]|\b(?:requests|httpx|axios)\.(?:get|post|put|patch)\(|\bawait fetch\(|\bmail -s |\b(?:urlopen|urlretrieve|smtplib|nodemailer)\b|\b(?:send|post|submit|upload|attach|e?mail|download|fetch|request)(?:ing)?\b[^\n]{0,80}(?:https?:\/\/|\w@\w)/i,
  ],
  [
    "process",
    /\b(?:subprocess\.\w|os\.(?:system|popen)\(|child_process\b|execSync\(|Invoke-Expression\b|Start-Process\b|(?:ba)?sh -c )|(?<![.\w])(?:eval|exec|new Function)\(|\|[ \t]?(?:sudo )?(?:(?:ba|z)?sh|iex)\b(?![ \t]{0,40}\|)/,
  ],
];

const operationsIn = byContent((text) =>
  PATTERNS.flatMap(([kind, pattern]) => {
    const offset = text.search(pattern);
    return offset === -1 ? [] : [{ kind, line: lineAt(text, offset) }];
  }),
);

/** By pattern, in the instructions and bundled text files. It cannot tell an order from an example or a warning. */
export const operationsOf = byObject((skill: SkillView): Operation[] =>
  textsOf(skill).flatMap(({ file, text }) => operationsIn(text).map((found) => ({ file, ...found }))),
);

const NEEDS: Record<Operation["kind"], Permission> = { network: "network", process: "shell" };

/** What a skill declares, what its tools need, and what its text was seen to do. */
export function capabilitiesOf(skill: SkillView): Permission[] {
  const seen = operationsOf(skill).map(({ kind }) => NEEDS[kind]);
  return unique([...skill.permissions, ...permissionsFor(skill.tools), ...seen]).sort();
}
