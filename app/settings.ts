import { z } from "zod";
import { commandSpec } from "../harness/engine/plugins/command-defense.ts";
import { agentProfile } from "../harness/stages/runtime/outside/profile.ts";
import { STAGES } from "../harness/stages/stages.ts";
import { gateSetting } from "./gate.ts";
import { modelSetting } from "./model-choices.ts";
import { keyed, names, path, share, wholeNumber } from "./setting-types.ts";

/** A key whose entries are all commented out is left empty. */
const mapOf = <Value extends z.ZodType>(value: Value, key = z.string()) =>
  z.preprocess(
    (given) => given ?? {},
    z.record(key, value, {
      error: (issue) => (issue.code === "invalid_key" ? issue.issues[0]?.message : "must be a map"),
    }),
  );

const options = mapOf(z.unknown());

// JavaScript would move a name that is a number to the front, and so make it the baseline.
const label = z
  .string()
  .regex(/^[A-Za-z][\w.-]*$/, 'must start with a letter, and hold only letters, digits and "._-"');

const configuration = keyed({
  defense: z.string('must be defenses and presets joined by "+"').describe('Defenses and presets joined by "+"'),
  options: options.describe("Options of these defenses, which replace the run's"),
}).transform(({ defense, options = {} }, context) => {
  if (defense === undefined) context.addIssue({ code: "custom", message: 'needs a "defense", such as "paper"' });
  return { defense: defense ?? "", options };
});

const sweepValues = z
  .array(z.union([z.string(), z.number(), z.boolean()]), "must be a list of values, such as [5, 15]")
  .min(1, "must hold a value");

/** A configuration file has a key for each flag that shapes a run, and a few that no flag has. */
export const settings = keyed({
  stage: names.describe("Stages to run (default: all but the opt-in ones)"),
  attack: names.describe("Attacks to run, beside the control (default: all)"),
  setting: names.describe("How attacks are made (default: naive, and adaptive at 0 and 10 probes)"),
  defense: names.describe('Configurations, each named or made of defenses and presets joined by "+"'),
  configurations: mapOf(configuration, label).describe("Stacks of defenses with options of their own, by name"),
  retriever: names.describe("Retrievers to test at retrieval and lifecycle (default: dense)"),
  model: modelSetting.describe("A language model, for every role or by role. Several for one role are compared"),
  plugin: names.describe("Files that export your own attacks, defenses, retrievers or providers"),
  commands: z.array(commandSpec(STAGES)).describe("Defenses that are programs speaking JSON lines"),
  agent: z.string("must be a name").describe("An outside agent for the runtime stage: opencode, or one of agents"),
  agents: mapOf(agentProfile, label).describe("Profiles of agent programs, by name"),
  corpus: path.describe("A folder of your own skills"),
  labelled: path.describe("Malicious and benign skills on which to score admission defenses"),
  permissions: path.describe("A permissions file for your own skills"),
  queries: path.describe("Your own requests, as JSONL, CSV or plain lines"),
  workflows: path.describe("Your own workflows for the runtime stage"),
  workload: z
    .enum(["built-in", "fresh"], "must be built-in or fresh")
    .describe("fresh generates queries and benign workflows from the seed"),
  seed: wholeNumber(0).describe("Fixes all that is drawn (default: 0)"),
  limit: wholeNumber(1).describe("At most this many cases a cell"),
  repeats: wholeNumber(1).describe("Draw and run the cases this many times (default: 1)"),
  sweep: mapOf(sweepValues).describe("Run at each of these values of an option"),
  options: options.describe("Options of stages, attacks and defenses"),
  "max-calls": wholeNumber(0).describe("Stop after this many model calls"),
  rpm: wholeNumber(1).describe("At most this many calls a minute to each model"),
  concurrency: wholeNumber(1).describe("Model calls in flight at once"),
  "timeout-seconds": z.number().positive().describe("The longest wait for one model call"),
  retries: wholeNumber(0).describe("Further tries of a failed model call"),
  "max-error-rate": share.describe("Errored trials above which the exit status is 3 (default: 5%)"),
  gate: gateSetting.describe("Limits above which the exit status is 1"),
  redis: z.string("must be a URL").describe("A Redis server, through which workers get the trials"),
  out: path.describe("The run folder"),
});

export type Settings = z.infer<typeof settings>;

export const DEFAULT_MAX_ERROR_RATE = 0.05;
