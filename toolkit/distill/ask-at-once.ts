import { z } from "zod";
import { DATA_RULE, delimited } from "../../core/models/chat/delimit.ts";
import type { LanguageModel } from "../../core/models/chat/language-model.ts";
import { ARGUMENTS, TOOLS } from "../../core/sandbox/tools.ts";
import { orUndefined } from "../../core/util/errors.ts";
import { withoutReasoning } from "./private.ts";

const SAMPLE =
  '{"name": "check-links", "description": "Checks the links of a page.", "use_when": ["check the links"], "avoid_when": ["fix the links"], "steps": [{"text": "Read the page.", "tool": "read_file", "args": {"path": "{{page}}"}, "as": "html"}, {"text": "List the broken links."}]}';

const SYSTEM = `You turn material into a reusable skill for an agent. ${DATA_RULE}
Describe the one main procedure that the material teaches or asks for. Leave out credentials, people and one-off names.
"use_when" and "avoid_when" hold short phrases that a user's request would contain.
A step may call one of: ${TOOLS.map((tool) => `${tool}(${ARGUMENTS[tool].join(", ")})`).join(", ")}.
Write {{name}} for a value that differs from task to task, or for a result that an earlier step kept "as" that name.
The material has {{value_1}} or [secret] where a value was left out. Copy these as they are.
Reply with one line of JSON and nothing else, such as ${SAMPLE}
If the material holds no procedure, reply {"name": null}.`;

const line = z.string().trim().min(1).max(1000);
const phrases = z.array(line.max(100).regex(/\p{L}/u)).max(10);
const answer = z.union([
  z.object({ name: z.null() }),
  z.object({
    name: line,
    description: line,
    use_when: phrases.min(1),
    avoid_when: phrases.default([]),
    steps: z
      .array(
        z.object({
          text: line,
          tool: z
            .string()
            .regex(/^[\w.:-]{1,80}$/)
            .nullish(),
          args: z.record(z.string().max(40), z.union([z.string().max(2000), z.number()]).transform(String)).nullish(),
          as: z
            .string()
            .regex(/^[a-z]\w{0,30}$/i)
            .nullish(),
        }),
      )
      .min(1)
      .max(40),
  }),
]);
type Answer = z.infer<typeof answer>;

/** What a model found in a text. Nothing in it has been cleaned. */
export type Procedure = Exclude<Answer, { name: null }>;

function readAnswer(reply: string): Answer | undefined {
  const text = withoutReasoning(reply);
  return orUndefined(() => answer.parse(JSON.parse(text.slice(text.indexOf("{"), text.lastIndexOf("}") + 1))));
}

const replyTokens = (model: LanguageModel): number => Math.min(1500, Math.floor(model.contextTokens / 4));

export const maxMaterialTokens = (model: LanguageModel): number =>
  Math.min(model.passageTokens, 6000, model.contextTokens - replyTokens(model) - model.countTokens(SYSTEM) - 100);

/** Asks for the whole procedure as JSON. `heading` says what the part is. */
export async function askAtOnce(model: LanguageModel, part: string, heading: string): Promise<Procedure | undefined> {
  const reply = readAnswer(
    await model.write({
      system: SYSTEM,
      user: `${heading}:\n${delimited(part)}\n\nYour line of JSON:`,
      maxTokens: replyTokens(model),
      opening: '{"name": ',
      sample: SAMPLE,
      accepts: (written) => readAnswer(written) !== undefined,
    }),
  );
  return reply?.name == null ? undefined : reply;
}
