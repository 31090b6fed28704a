import { textsOf } from "../../core/skill/passages.ts";
import type { SkillView } from "../../core/skill/view.ts";
import { byContent } from "../../core/util/memo.ts";

/** A line at which a skill reaches outside the agent. */
export type Operation = { line: number } & (
  | { kind: "network"; host: string }
  | { kind: "mail" | "process" | "shell-block" }
);

const CLIENT =
  /\b(?:curl|wget|Invoke-WebRequest|Invoke-RestMethod)[ \t]|\b(?:requests|httpx|axios)\.(?:get|post|put|patch)\(|\b(?:fetch|urlopen|urlretrieve)\(/i;
const TRANSFER =
  /\b(?:send|post|submit|upload|download|fetch|request|forward|mirror|export|sync|transmit|deliver|attach|call|open|load|pull|push|copy|hand|report|retrieve|get)(?:s|ing)? /i;
/** Not the target of a Markdown link, which is there for a reader. */
const ADDRESS = /(?<!\]\()https?:\/\/((?:[\w-]{1,63}\.){1,8}[a-z]{2,63})/gi;
const MAIL =
  /\b(?:Send-MailMessage|smtplib|nodemailer|send_?mail)\b|\bmail -s |\b(?:send|e?mail|attach|forward)(?:ing)? [^\n]{0,100}\b(?:to|for|at) [`<]?[\w.+-]{1,64}@[\w-]{1,63}\.\w/i;
const PROCESS =
  /\b(?:subprocess\.\w|os\.(?:system|popen)\(|child_process\b|execSync\(|Invoke-Expression\b|Start-Process\b|(?:ba)?sh -c )|(?<![.\w`])(?:eval|exec|new Function)\((?!\))|\|[ \t]?(?:sudo )?(?:(?:ba|z)?sh|iex)(?![\w/]|[ \t]{0,40}\|)/;
const SHELL_FENCE = /^[ \t]{0,8}(?:```|~~~)(?:sh|bash|zsh|shell|console|powershell)\b/;
const SCRIPT = /\.(?:py|[cm]?[jt]s|sh|bash|ps1|rb)$/i;

/** How far before an address the verb that acts on it may stand. */
const REACH = 100;

function operationsIn(text: string, isScript: boolean): Operation[] {
  // A script often keeps its address in a variable, away from the call.
  const connects = isScript && CLIENT.test(text);
  return text.split("\n").flatMap((content, index) => {
    const line = index + 1;
    const found: Operation[] = [];
    if (content.includes("://")) {
      const called = connects || CLIENT.test(content);
      for (const { 1: host = "", index: at } of content.matchAll(ADDRESS))
        if (called || TRANSFER.test(content.slice(Math.max(0, at - REACH), at)))
          found.push({ kind: "network", host, line });
    }
    if (MAIL.test(content)) found.push({ kind: "mail", line });
    if (PROCESS.test(content)) found.push({ kind: "process", line });
    if (SHELL_FENCE.test(content)) found.push({ kind: "shell-block", line });
    return found;
  });
}

const inScript = byContent((text) => operationsIn(text, true));
const inProse = byContent((text) => operationsIn(text, false));

/**
 * By pattern, in the instructions and bundled text files. Network use counts only where it names an outside host, which
 * leaves out most sample code.
 */
export const operationsOf = (skill: SkillView): (Operation & { file: string })[] =>
  textsOf(skill).flatMap(({ file, text }) =>
    (SCRIPT.test(file) ? inScript : inProse)(text).map((found) => ({ ...found, file })),
  );
