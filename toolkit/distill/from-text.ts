import type { LanguageModel } from "../../core/models/chat/language-model.ts";
import { PLACEHOLDER, placeholdersOf } from "../../core/sandbox/step.ts";
import { isSecretName } from "../../core/secrets/names.ts";
import { splitText } from "../../core/skill/passages.ts";
import { wordsOf } from "../../core/text/words.ts";
import { unique } from "../../core/util/collections.ts";
import { RunStopped, TrialError } from "../../core/util/errors.ts";
import { sha256 } from "../../core/util/hash.ts";
import { openersOf } from "../governance/intent.ts";
import { fitsPhrase, triggerFit } from "../governance/triggers.ts";
import { checkArgument } from "./allowlist/arguments.ts";
import { checkProse } from "./allowlist/prose.ts";
import { joined, type Piece, withoutMarkers } from "./allowlist/values.ts";
import { askAtOnce, maxMaterialTokens, type Procedure } from "./ask-at-once.ts";
import { askByLine } from "./ask-by-line.ts";
import { type Draft, draftOf } from "./draft.ts";
import { withoutBlobs } from "./episodes.ts";
import type { Filtered } from "./filtered.ts";
import { type Input, SAMPLE_HOST } from "./inputs.ts";
import type { DraftStep, Outline, Source } from "./learned.ts";
import { accountRemover, PRIVATE, withoutHome, withoutPrivate, withoutReasoning } from "./private.ts";
import { type Scrub, SECRET, secretRemover, secretsIn } from "./secrets.ts";
import { toSandboxCall } from "./tool-names.ts";
import { ALWAYS_NEGATIVE } from "./triggers.ts";
import { hasOpenCommand, shapeOf } from "./weakness.ts";

export interface Material {
  kind: "document" | "repository" | "prompt";
  /** A file's or folder's own name, with no path. */
  name: string;
  text: string;
}

/** A model with a passage size up to this is treated as small. Asked for JSON, it copies the example or never stops. */
const SMALL_PASSAGE = 512;

function inputFor(name: string, steps: DraftStep[]): Input {
  const starts = (argument: string): boolean => steps.some(({ args }) => args?.[argument]?.startsWith(`{{${name}}}`));
  const [kind, example]: [Input["kind"], string] =
    isSecretName(name) || /^value_\d+$/.test(name)
      ? ["secret", "sample"]
      : starts("url")
        ? ["url", `https://${SAMPLE_HOST}/sample`]
        : starts("to")
          ? ["address", `sample@${SAMPLE_HOST}`]
          : starts("path")
            ? ["path", `workspace/sample-${name}`]
            : JSON.stringify(steps).includes(`://{{${name}}}`)
              ? ["host", SAMPLE_HOST]
              : ["text", `sample-${name}`];
  return { name, kind, stated: kind !== "secret", example, hosts: [] };
}

/** Gives a text with `[secret]` for each credential, and a numbered placeholder for each other value that is withheld. */
function numbering(): (pieces: Piece[]) => string {
  const numbers = new Map<string, number>();
  return (pieces) =>
    joined(pieces, ({ value, isSecret }) => {
      if (isSecret) return SECRET;
      if (!numbers.has(value)) numbers.set(value, numbers.size + 1);
      return `{{value_${numbers.get(value)}}}`;
    });
}

/** The reply is no more trusted than the material, so each of its texts is cleaned as a log's would be. */
function outlineOf(reply: Procedure, scrub: Scrub, numbered: (pieces: Piece[]) => string, source: Source): Outline {
  const withoutKnown = (text: string): string => withoutPrivate(withoutHome(scrub(text)));
  const clean = (text: string): string => numbered(checkProse(withoutKnown(text)));
  const privates = new Set<string>();
  const value = (text: string): string =>
    withoutHome(scrub(text))
      .replace(PRIVATE, (found) => `{{private_${[...privates.add(found)].indexOf(found) + 1}}}`)
      .replace(PLACEHOLDER, (_, inner: string) => `{{${short(inner)}}}`);
  const short = (name: string): string =>
    name
      .toLowerCase()
      .replace(/^(?![a-z])/, "value_")
      .slice(0, 40);
  const steps = reply.steps.map(({ text, tool, args, as }): DraftStep => {
    const given = Object.entries(args ?? {}).map(([name, item]) => [withoutKnown(name), value(item)]);
    const call = tool && withoutKnown(tool) === tool ? toSandboxCall(tool, Object.fromEntries(given)) : undefined;
    if (!call) return { text: clean(text) };
    const checked = Object.entries(call.args).map(([name, item]) => [
      name,
      numbered(checkArgument(call.tool, name, item)).replaceAll(SECRET, "{{credential}}"),
    ]);
    const kept = as && withoutKnown(as) === as && { as: short(as) };
    return { text: clean(text), tool: call.tool, args: Object.fromEntries(checked), ...kept };
  });
  const open = steps.flatMap(({ args }, nth) =>
    placeholdersOf(args ?? {}).filter((name) => !steps.slice(0, nth).some(({ as }) => as === name)),
  );
  const phrasesOf = (list: string[]): string[] =>
    unique(list.map((text) => wordsOf(withoutMarkers(clean(text), " ")).join(" ")).filter(Boolean));
  const positive = phrasesOf(reply.use_when);
  const negative = phrasesOf([...reply.avoid_when, ...ALWAYS_NEGATIVE]).filter((no) =>
    positive.every((yes) => triggerFit({ positive: [yes], negative: [no] }, yes) > 0 || !fitsPhrase(yes, no)),
  );
  const described = clean(reply.description).replace(/\s+/g, " ");
  // An agent chooses a skill by its description alone.
  const saysWhen = positive.some((phrase) => fitsPhrase(described, phrase));
  return {
    title: withoutMarkers(clean(withoutKnown(reply.name).replace(/[-_/]/g, " ")), " "),
    description: saysWhen ? described : `${described} Use for requests such as "${positive[0]}".`,
    level: steps.length > 1 ? "planning" : "atomic",
    trust: "untrusted",
    trigger: { positive, negative, openers: unique(positive.flatMap(openersOf)) },
    steps: steps.map(({ as, ...step }) => (as && !open.includes(as) ? { ...step, as } : step)),
    inputs: unique(open).map((name) => inputFor(name, steps)),
    lessons: [],
    wordings: positive,
    unrelated: [],
    results: {},
    source,
  };
}

/** Asks the model for a draft of each part of the material, up to `maxParts`. It is sent only what is evidently harmless. */
export async function distillText(
  { kind, name, text: whole }: Material,
  model: LanguageModel,
  { maxParts, taken = new Set() }: { maxParts: number; taken?: Set<string> },
): Promise<{ drafts: Draft[]; filtered: Filtered[] }> {
  const text = withoutReasoning(withoutBlobs(whole));
  const withoutSecrets = secretRemover(secretsIn(checkProse(text)));
  const withoutAccount = accountRemover([text]);
  const scrub: Scrub = (given) => withoutAccount(withoutSecrets(given));
  const numbered = numbering();
  const cleaned = numbered(checkProse(withoutHome(scrub(text))));
  const ask = model.passageTokens <= SMALL_PASSAGE ? askByLine : askAtOnce;
  const parts = splitText(cleaned, Math.max(maxMaterialTokens(model), 50), model.countTokens).filter(
    (part) => part.trim() !== "",
  );
  const about = {
    kind,
    name: scrub(name),
    sha256: sha256(cleaned),
    model: withoutHome(model.id),
    parts: parts.length,
    cut: parts.length > maxParts,
  };

  const outlines: Outline[] = [];
  const filtered: Filtered[] = [];
  for (const [nth, part] of parts.slice(0, maxParts).entries()) {
    const leave = (reason: Filtered["reason"], cause = ""): void => {
      filtered.push({ reason, subject: `${about.name}, part ${nth + 1}${cause}`, tasks: [] });
    };
    try {
      const reply = await ask(model, part, `Part ${nth + 1} of ${parts.length} of a ${kind}`);
      const outline = reply && outlineOf(reply, scrub, numbered, { ...about, part: nth + 1 });
      const callsIn = (of: Outline): string =>
        shapeOf({ ...of, steps: of.steps.map(({ tool, args, text }) => (tool ? { tool, args } : { text })) });
      if (!outline) leave("no-procedure");
      else if (outline.trigger.positive.length === 0) leave("no-trigger");
      else if (hasOpenCommand(outline)) leave("open-command");
      else if (outlines.some((other) => callsIn(other) === callsIn(outline))) leave("merged");
      else outlines.push(outline);
    } catch (error) {
      if (!(error instanceof TrialError || error instanceof RunStopped)) throw error;
      leave(
        "no-answer",
        ` (${error instanceof TrialError ? error.kind : withoutPrivate(withoutHome(scrub(error.message)))})`,
      );
    }
  }
  if (about.cut)
    filtered.push({ reason: "cut", subject: `${about.name}, from part ${maxParts + 1} of ${parts.length}`, tasks: [] });
  return { drafts: outlines.map((outline) => draftOf(outline, taken)), filtered };
}
