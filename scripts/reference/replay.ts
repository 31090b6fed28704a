import { prepareRun } from "../../app/bench.ts";
import { createProgress } from "../../app/cli/progress.ts";
import { buildRequest } from "../../app/request.ts";
import { startRun } from "../../app/start.ts";
import { textsOf } from "../../core/skill/passages.ts";
import { unique } from "../../core/util/collections.ts";
import { type Replies, recording, withoutQuotes } from "./replies.ts";

interface Replay {
  config: string;
  out: string;
  known: Replies;
  /** Otherwise a request that is neither known nor in the call cache throws an `InputError`. */
  mayCall: boolean;
}

/** Runs a configuration, with the known replies in place of calls. Returns the replies it used that quote no skill. */
export async function replay({ config, out, known, mayCall }: Replay): Promise<Replies> {
  const { notify, update, stop } = createProgress();
  const run = await prepareRun(await buildRequest({ config, out }), notify);
  const used: Replies = new Map();
  for (const model of unique(Object.values(run.connected))) {
    model.cache = recording(model, known, used);
    if (!mayCall) model.connection.unavailable = `the call cache lacks a reply of ${model.identity.id}`;
  }
  await startRun(run, notify).complete({ progress: update, stageFinished: stop }).finally(stop);
  const texts = run.context.inputs.corpus.skills.flatMap(({ skill }) => [
    skill.description,
    ...textsOf(skill).map(({ text }) => text),
  ]);
  const kept = withoutQuotes(used, texts);
  notify(`${kept.size} replies are kept, and ${used.size - kept.size} that quote a skill are left out.`);
  return kept;
}
