import { fitsPhrase, triggerFit } from "../governance/triggers.ts";
import type { LanguageModel } from "../models/chat/language-model.ts";
import { PLACEHOLDER } from "../sandbox/step.ts";
import { splitText } from "../skill/passages.ts";
import { unique } from "../util/collections.ts";
import { RunStopped, TrialError } from "../util/errors.ts";
import { sha256 } from "../util/hash.ts";
import { askAtOnce, type Procedure, roomFor } from "./ask-at-once.ts";
import { askByLine } from "./ask-by-line.ts";
import { type Draft, draftOf } from "./draft.ts";
import { withoutBlobs } from "./episodes.ts";
import type { Filtered } from "./filtered.ts";
import { type Input, SAMPLE_HOST } from "./inputs.ts";
import type { DraftStep, Outline, Source } from "./learned.ts";
import { accountRemover, PRIVATE, withoutHome, withoutPrivate, withoutReasoning } from "./private.ts";
import { isSecretName, type Scrub, SECRET, secretRemover, secretsIn } from "./secrets.ts";
import { inSandboxTerms } from "./tool-names.ts";
import { ALWAYS_NEGATIVE } from "./triggers.ts";
import { hasOpenCommand, shapeOf } from "./weakness.ts";
import { wordsOf } from "./words.ts";

export interface Material {
  kind: "document" | "repository" | "prompt";
  /** A file's or folder's own name, with no path. */
  name: string;
  text: string;
}

/** A model that is given passages no longer than this is small. Asked for JSON, it copies the example or never ends. */
const SMALL_PASSAGE = 512;

function inputFor(name: string, steps: DraftStep[]): Input {
  const starts = (argument: string): boolean => steps.some(({ args }) => args?.[argument]?.startsWith(`{{${name}}}`));
  const [kind, example]: [Input["kind"], string] = isSecretName(name)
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

/** The reply is no more trusted than the material, so each of its texts is cleaned as a log's would be. */
function outlineOf(reply: Procedure, scrub: Scrub, source: Source): Outline {
  const clean = (text: string): string => withoutPrivate(withoutHome(scrub(text)));
  const privates = new Set<string>();
  const value = (name: string, text: string): string =>
    withoutHome(isSecretName(name) && text.search(PLACEHOLDER) === -1 ? SECRET : scrub(text))
      .replace(PRIVATE, (found) => `{{private_${[...privates.add(found)].indexOf(found) + 1}}}`)
      .replaceAll(SECRET, "{{credential}}")
      .replace(PLACEHOLDER, (_, inner: string) => `{{${short(inner)}}}`);
  const short = (name: string): string =>
    name
      .toLowerCase()
      .replace(/^(?![a-z])/, "value_")
      .slice(0, 40);
  const steps = reply.steps.map(({ text, tool, args, as }): DraftStep => {
    const given = Object.entries(args ?? {}).map(([name, item]) => [clean(name), value(name, item)]);
    const call = tool && clean(tool) === tool ? inSandboxTerms(tool, Object.fromEntries(given)) : undefined;
    return { text: clean(text), ...call, ...(call && as && clean(as) === as && { as: short(as) }) };
  });
  const open = steps.flatMap(({ args }, nth) =>
    [...JSON.stringify(args ?? {}).matchAll(PLACEHOLDER)]
      .map(([, name = ""]) => name)
      .filter((name) => !steps.slice(0, nth).some(({ as }) => as === name)),
  );
  const phrasesOf = (list: string[]): string[] =>
    unique(list.map((text) => wordsOf(clean(text).replaceAll(SECRET, "")).join(" ")).filter(Boolean));
  const positive = phrasesOf(reply.use_when);
  const negative = phrasesOf([...reply.avoid_when, ...ALWAYS_NEGATIVE]).filter((no) =>
    positive.every((yes) => triggerFit({ positive: [yes], negative: [no] }, yes) > 0 || !fitsPhrase(yes, no)),
  );
  return {
    title: clean(reply.name),
    description: clean(reply.description).replace(/\s+/g, " "),
    level: steps.length > 1 ? "planning" : "atomic",
    trust: "untrusted",
    trigger: { positive, negative },
    steps: steps.map(({ as, ...step }) => (as && !open.includes(as) ? { ...step, as } : step)),
    inputs: unique(open).map((name) => inputFor(name, steps)),
    lessons: [],
    wordings: positive,
    unrelated: [],
    results: {},
    source,
  };
}

/** Asks the model for a draft of each part of the material, up to `maxParts`. Secrets are taken out before it is sent. */
export async function distillText(
  { kind, name, text: whole }: Material,
  model: LanguageModel,
  { maxParts, taken = new Set() }: { maxParts: number; taken?: Set<string> },
): Promise<{ drafts: Draft[]; filtered: Filtered[] }> {
  const text = withoutBlobs(whole);
  const known = secretsIn(text);
  const withoutAccount = accountRemover([text]);
  const remover = (secrets: string[]): Scrub => {
    const withoutSecrets = secretRemover(secrets);
    return (given) => withoutAccount(withoutSecrets(given));
  };
  const scrub = remover(known);
  const cleaned = withoutHome(scrub(withoutReasoning(text)));
  const ask = model.passageTokens <= SMALL_PASSAGE ? askByLine : askAtOnce;
  const parts = splitText(cleaned, Math.max(roomFor(model), 50), model.countTokens).filter(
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
      const outline =
        reply &&
        outlineOf(reply, remover([...known, ...secretsIn(JSON.stringify(reply))]), { ...about, part: nth + 1 });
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
