import { z } from "zod";
import { DEFAULT_LIMITS } from "../../core/models/chat/dispatcher.ts";
import { type ByRole, type ConnectedModel, mapRoles, startModels } from "../../core/models/chat/roles.ts";
import { skillShape } from "../../core/skill/schema.ts";
import { hashJson } from "../../core/util/hash.ts";
import { charactersIn, type Examined, examine, type Subject } from "../../scanner/examine.ts";
import type { Scan } from "../../scanner/open.ts";
import type { Report } from "../../scanner/result.ts";
import { checksWith, choiceFor, connect, type ModelFlags } from "../command-model.ts";
import type { RedisAddress } from "./address.ts";
import { createCallBroker } from "./call-broker.ts";
import { coordinate } from "./coordinator.ts";
import type { Job } from "./job-list.ts";
import { modelsToSend, modelsToUse, sentModels } from "./local-settings.ts";
import { checked, Malformed, parsed } from "./messages.ts";
import { checkSetup, type JobRunner, MODELS_LABEL, type RunContext, type SetupHashes } from "./run-setup.ts";

const SKILLS_IN_A_JOB = 64;
const SKILLS_IN_A_JOB_WITH_MODELS = 8;
const CHARACTERS_IN_A_JOB = 2 ** 21;

const text = z.string();
const unread = z.array(z.object({ path: text, message: text }));
const severity = z.enum(["high", "medium", "low"]);
const place = { file: text, line: z.number(), evidence: text };

const scanOffer = z.object({ embeddings: z.boolean(), models: sentModels, setupHashes: z.record(text, text) });
const scanTask = z.object({
  withModels: z.boolean(),
  subjects: z.array(
    z.object({
      path: text,
      skill: skillShape,
      skillFile: text,
      extra: skillShape.shape.files,
      used: z.array(text),
      unused: z.array(text),
      packed: z.array(text),
      isKnown: z.boolean(),
    }),
  ),
});
const trace = z
  .array(z.object({ role: z.enum(["source", "path", "sink"]), file: text.optional(), line: z.number(), text }))
  .optional();
const scanResult = z.array(
  z.object({
    path: text,
    digest: text,
    unread,
    findings: z.array(
      z.object({
        ...place,
        rule: text,
        severity,
        ruleSeverity: severity.optional(),
        message: text,
        trace,
        passage: text.optional(),
      }),
    ),
    capabilities: z.record(z.enum(["hosts", "secrets", "commands", "files"]), z.array(text)),
    handoffs: z.array(z.object({ ...place, role: z.enum(["stages", "sends"]), path: text })),
  }),
);

const setupHashesOf = (connected: ByRole<ConnectedModel>): SetupHashes => ({
  [MODELS_LABEL]: hashJson(mapRoles(connected, ({ identity }) => identity)),
});

async function* batchesOf(subjects: AsyncIterable<Subject>, most: number): AsyncIterable<Subject[]> {
  let batch: Subject[] = [];
  let characters = 0;
  for await (const subject of subjects) {
    batch.push(subject);
    characters += charactersIn(subject);
    if (batch.length < most && characters < CHARACTERS_IN_A_JOB) continue;
    yield batch;
    [batch, characters] = [[], 0];
  }
  if (batch.length > 0) yield batch;
}

/** Skills are read here, no faster than workers take them, and compared with each other here. */
export async function scanOnWorkers(
  address: RedisAddress,
  scan: Scan,
  flags: ModelFlags,
  notify: (message: string) => void,
): Promise<Report> {
  const choice = choiceFor("scan", "judge", flags.model);
  const connected = await connect(choice, notify);
  const { embeddings = false } = flags;
  const offer = { embeddings, models: modelsToSend(choice), setupHashes: setupHashesOf(connected) };
  const calls = createCallBroker(connected, startModels(connected), DEFAULT_LIMITS);

  async function* jobsOf(all: AsyncIterable<Subject>, withModels: boolean, results: Examined[][]): AsyncIterable<Job> {
    const isSlow = withModels && (embeddings || connected.judge);
    for await (const subjects of batchesOf(all, isSlow ? SKILLS_IN_A_JOB_WITH_MODELS : SKILLS_IN_A_JOB)) {
      const position = results.push([]) - 1;
      const paths = hashJson(subjects.map(({ path }) => path));
      yield {
        task: { withModels, subjects },
        accept(result) {
          const examined = checked<Examined[]>(scanResult, result, "finding");
          if (hashJson(examined.map(({ path }) => path)) !== paths)
            throw new Malformed("result with other skills than its job's");
          results[position] = examined;
        },
      };
    }
  }

  return coordinate(address, { offer: { command: "scan", ...offer }, plugins: null, calls }, notify, (dispatch) =>
    scan.run({
      async examineRemotely(subjects, withModels) {
        const results: Examined[][] = [];
        await dispatch(jobsOf(subjects, withModels, results));
        return results.flat();
      },
    }),
  );
}

export async function prepareScanJobs(
  offered: unknown,
  { own, calls, leaving, notify }: RunContext,
): Promise<JobRunner> {
  const offer = parsed(scanOffer, offered, "offer");
  const connected = await connect(modelsToUse(offer.models, own.config.models), notify);
  checkSetup(offer.setupHashes, setupHashesOf(connected));
  const checks = checksWith(offer.embeddings, calls.start(connected, DEFAULT_LIMITS), notify);
  return {
    async perform(task) {
      const { subjects, withModels } = parsed(scanTask, task, "job");
      const examined: Examined[] = [];
      for (const subject of subjects) {
        leaving.throwIfAborted();
        examined.push(await examine(subject, withModels ? checks : []));
        // `examine` takes a spent quota for a skill without a verdict, but another worker's key may still have some.
        calls.throwIfStopped();
      }
      return examined;
    },
    close() {},
  };
}
