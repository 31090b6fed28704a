import { DATA_RULE, delimited } from "../../core/models/chat/delimit.ts";
import type { LanguageModel } from "../../core/models/chat/language-model.ts";
import { isStopWord } from "../../core/text/words.ts";
import { TrialError } from "../../core/util/errors.ts";
import type { Procedure } from "./ask-at-once.ts";
import { stemsOf } from "./words.ts";

const SYSTEM = `You write short how-to guides. Use only what the text says. ${DATA_RULE}`;
const MAX_STEPS = 12;
const LINE_TOKENS = 60;
const TITLE_WORDS = 6;

/** Small models hallucinate, so more than this share of a line's words must occur in the material. */
const MIN_GROUNDED_SHARE = 0.5;

/** A program and its arguments, in backticks. */
const COMMAND = /`([a-z./][\w./-]{0,80} [^`]{1,300})`/;

/** Asks for a title and then for one step after another, until the model repeats itself or leaves the material. */
export async function askByLine(model: LanguageModel, part: string): Promise<Procedure | undefined> {
  const material = new Set(stemsOf(part));
  const isGrounded = (line: string): boolean =>
    (line.match(/`[^`]+`/g) ?? []).every((quoted) => part.includes(quoted)) &&
    stemsOf(line).filter((stem) => material.has(stem)).length > MIN_GROUNDED_SHARE * stemsOf(line).length;

  async function lineAfter(opening: string, question: string): Promise<string> {
    const user = `${delimited(part)}\n\n${question}`;
    try {
      const reply = await model.write({ system: SYSTEM, user, maxTokens: LINE_TOKENS, opening, sample: opening });
      return (reply.startsWith(opening) ? reply.slice(opening.length) : reply).replaceAll("**", "").trim();
    } catch (error) {
      if (error instanceof TrialError && error.kind === "cut_off") return "";
      throw error;
    }
  }

  const lines: string[] = [];
  while (lines.length < MAX_STEPS) {
    const listed = [...lines, ""].map((line, nth) => `${nth + 1}. ${line}`).join("\n");
    const line = await lineAfter(listed.trim(), "List the steps that this text gives, one action in each.");
    const covered = new Set(lines.flatMap(stemsOf));
    if (!isGrounded(line) || !stemsOf(line).some((stem) => material.has(stem) && !covered.has(stem))) break;
    lines.push(line);
  }
  const [first] = lines;
  if (!first) return undefined;

  const topic = await lineAfter("How to", "Give this text a short title.");
  const goal = (isGrounded(topic) ? topic : first).replace(/^[:"\s]{1,9}|[.:"]$/g, "");
  const words = goal.split(/\s+/).slice(0, TITLE_WORDS);
  const phrase = words.slice(0, words.findLastIndex((word) => !isStopWord(word)) + 1).join(" ");
  const steps = lines.map((text) => {
    const command = COMMAND.exec(text)?.[1];
    return command ? { text, tool: "run_shell", args: { command } } : { text };
  });
  return {
    name: phrase.replace(/['’]/g, ""),
    description: `How to ${goal.toLowerCase()}.`,
    use_when: [phrase],
    avoid_when: [],
    steps,
  };
}
