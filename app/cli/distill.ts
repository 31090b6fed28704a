import type { LanguageModel } from "../../core/models/chat/language-model.ts";
import { findSkills } from "../../core/skill/find.ts";
import { InputError, oneOf } from "../../core/util/errors.ts";
import { notify } from "../../core/util/terminal.ts";
import { asText } from "../../scanner/output/formats.ts";
import { exitStatus } from "../../scanner/result.ts";
import { scanSkills } from "../../scanner/scan.ts";
import { earlierDrafts, writeDrafts } from "../../toolkit/distill/command/output.ts";
import { READINGS, readSources } from "../../toolkit/distill/command/sources.ts";
import { summaryOf } from "../../toolkit/distill/command/summary.ts";
import { type Distilled, distill } from "../../toolkit/distill/distill.ts";
import { distillText, type Material } from "../../toolkit/distill/from-text.ts";
import { looksLikeLog } from "../../toolkit/distill/logs/entries.ts";
import { NO_VERDICT, type Recorded } from "../../toolkit/distill/logs/read.ts";
import { runReader } from "../distill-runs.ts";
import { checkDraftsFolder } from "../output-paths.ts";
import { keyed, parseFlags, wholeNumber } from "../setting-types.ts";

export interface DistillFlags {
  out: string;
  minSupport?: string;
  successField?: string;
  assumeSuccess?: boolean;
  as?: string;
  prompt?: string;
  model?: string[];
  maxParts?: string;
}

const COUNTS = keyed({ "min-support": wholeNumber(2), "max-parts": wholeNumber(1) });

async function modelFor([first]: Material[], choice: string[] | undefined): Promise<LanguageModel | undefined> {
  if (!first && choice) notify("warning: --model is not used: runs and logs are distilled by rule.");
  if (!first) return undefined;
  if (choice) return (await import("../command-model.ts")).agentModel(choice, notify);
  const what = first.kind === "prompt" ? "--prompt" : `${first.name} is read as a ${first.kind}, which`;
  const other = first.kind === "prompt" ? "" : " If it holds message logs, add --as logs.";
  throw new InputError(`${what} needs a language model. Add --model local, or --model PROVIDER:NAME.${other}`);
}

function requireTrajectories(recorded: Recorded[], field: string): void {
  if (recorded.length === 0 || recorded.some(({ trajectories }) => trajectories.length > 0)) return;
  const reasons = new Set(recorded.flatMap(({ skipped }) => skipped));
  throw new InputError(
    reasons.has(NO_VERDICT)
      ? `No log says whether its task succeeded, or shows it. Add --assume-success, give each log a "${field}" of true or false, or name another field with --success-field.`
      : `The input holds no trajectory to learn from${reasons.size > 0 ? `: ${[...reasons].join("; ")}` : ""}.`,
  );
}

/** Writes the drafts and prints what became of the input. Returns the exit status. */
export async function distillCommand(paths: string[], { out, prompt, ...flags }: DistillFlags): Promise<number> {
  const typed = { minSupport: flags.minSupport, maxParts: flags.maxParts };
  const { "min-support": minSupport = 2, "max-parts": maxParts = 8 } = parseFlags(COUNTS, typed);
  const as = flags.as === undefined ? undefined : oneOf("value of --as", flags.as, READINGS);
  if (prompt?.trim() === "") throw new InputError("--prompt is empty.");
  if (prompt !== undefined && looksLikeLog(prompt))
    throw new InputError("--prompt holds an agent's log, which is never sent to a model. Give the log's path instead.");
  if (paths.length === 0 && prompt === undefined)
    throw new InputError("Give a run, a log, a document or a repository, or --prompt.");
  const earlier = earlierDrafts(out).map(({ name }) => name);
  checkDraftsFolder(out, earlier, paths);

  const rule = { field: flags.successField ?? "success", assume: flags.assumeSuccess ?? false };
  const { recorded, materials } = await readSources(paths, { as, rule, runs: runReader, notify });
  if (prompt !== undefined) materials.push({ kind: "prompt", name: "prompt", text: prompt });
  requireTrajectories(recorded, rule.field);
  const model = await modelFor(materials, flags.model);

  const tools = recorded.flatMap((read) => read.tools);
  const result: Distilled = distill(
    recorded.flatMap(({ trajectories }) => trajectories),
    { minSupport, tools, unused: recorded.flatMap(({ unused = [] }) => unused) },
  );
  const taken = new Set(result.drafts.map(({ skill }) => skill.name));
  for (const material of materials) {
    const { drafts = [], filtered = [] } = model ? await distillText(material, model, { maxParts, taken }) : {};
    result.drafts.push(...drafts);
    result.filtered.push(...filtered);
  }
  const unanswered = result.filtered.filter(({ reason }) => reason === "no-answer");
  if (unanswered.length > 0 && result.drafts.length === 0) {
    // An outage must not cost the drafts of an earlier run.
    notify(
      `Nothing was written: the model gave no usable answer for ${unanswered.map(({ subject }) => subject).join("; ")}.`,
    );
    return 3;
  }
  await writeDrafts(out, result);

  const { locations } = await findSkills(out);
  const scanned = await scanSkills({
    locations: locations.filter(({ path }) => taken.has(path)),
    errors: [],
    warnings: [],
  });
  process.stdout.write(`${summaryOf(recorded, result, scanned, out)}\n\n${asText(scanned)}\n`);
  return unanswered.length > 0 || result.filtered.some(({ reason }) => reason === "cut") ? 3 : exitStatus(scanned);
}
