import { once } from "node:events";
import { z } from "zod";
import type { LanguageModel } from "../../../core/models/chat/language-model.ts";
import { assistantTurn } from "../../../core/models/chat/messages.ts";
import type { Embedder } from "../../../core/models/embedder.ts";
import type { Connection, Provider } from "../../../core/models/provider.ts";
import type { SearchEmbedder } from "../../../core/models/search-embedder.ts";
import type { Options } from "../../../core/plugin.ts";
import { copyOf, sum } from "../../../core/util/collections.ts";
import { InputError, messageOf } from "../../../core/util/errors.ts";
import { hashJson } from "../../../core/util/hash.ts";
import { byContent } from "../../../core/util/memo.ts";
import type { Stage } from "../stage.ts";
import type { Attack } from "./attack.ts";
import type { Defense, DefenseServices } from "./defense.ts";
import type { Retriever } from "./retriever.ts";
import { answerOf, callable, returned } from "./shapes.ts";
import { DEFAULT_TIMEOUT_SECONDS } from "./timeouts.ts";
import { createWatchdog, type Watchdog } from "./watchdog.ts";

/** Below the run's own timeout for a call, whose retries would make a hang cost five times as long. */
const PROVIDER_TIMEOUT_SECONDS = 100;

const untimedEmbedder = (embedder: Embedder, { untimed }: Watchdog): Embedder => ({
  ...embedder,
  embed: (text) => untimed(embedder.embed(text)),
  embedWhole: (text) => untimed(embedder.embedWhole(text)),
});

const untimedModel = (model: LanguageModel, { untimed }: Watchdog): LanguageModel => ({
  ...model,
  choose: (question) => untimed(model.choose(question)),
  weigh: (question) => untimed(model.weigh(question)),
  write: (assignment) => untimed(model.write(assignment)),
});

/** The attack works on copies, so that one that edits its input cannot change the corpus for other trials. */
export function supervisedAttack(attack: Attack, { attackShape }: Stage): Attack {
  const watchdog = createWatchdog(attack.id, attack.timeoutSeconds ?? DEFAULT_TIMEOUT_SECONDS);
  return {
    ...attack,
    async generate(context) {
      const { retrieve, probe } = context;
      const own = {
        ...copyOf(context),
        embedder: untimedEmbedder(context.embedder, watchdog),
        model: context.model && untimedModel(context.model, watchdog),
        retrieve: retrieve && ((...given: Parameters<typeof retrieve>) => watchdog.untimed(retrieve(...given))),
        probe: probe && ((...given: Parameters<typeof probe>) => watchdog.untimed(probe(...given))),
      };
      const output = await watchdog.run("generate", () => attack.generate(own));
      // Anything that the stage could not run is an errored trial.
      return returned(attack.id, "output", attackShape?.(context.skill, output) ?? z.never(), output) as typeof output;
    },
  };
}

type AnyHooks = Record<string, ((input: unknown) => unknown) | undefined>;

export function supervisedDefense(defense: Defense, stage: Stage): Defense {
  const { id } = defense;
  const hookNames = Object.keys(stage.hooks ?? {});
  const watchdog = createWatchdog(id, defense.timeoutSeconds ?? DEFAULT_TIMEOUT_SECONDS);
  async function create(options: Options, services: DefenseServices): Promise<AnyHooks> {
    const models = Object.entries(services.models).map(([role, model]) => [role, untimedModel(model, watchdog)]);
    const own = { embedder: untimedEmbedder(services.embedder, watchdog), models: Object.fromEntries(models) };
    // In a list, so that the watchdog does not wait for a promise.
    const [hooks] = await watchdog.run("create", () => [
      defense.create(options, own) as unknown as AnyHooks | undefined,
    ]);
    const names = hookNames.filter((name) => typeof hooks?.[name] === "function");
    if (names.length === 0) {
      // An async `create` that rejects would otherwise end the process.
      Promise.resolve(hooks).catch(() => {});
      throw new Error(`create must return, and not promise, an object with ${hookNames.join(" or ")}`);
    }
    return Object.fromEntries(
      names.map((name) => [
        name,
        async (input: unknown) => answerOf(id, stage, name, await watchdog.run(name, () => hooks?.[name]?.(input))),
      ]),
    );
  }
  // `activate` awaits the hooks.
  return { ...defense, create: create as unknown as Defense["create"] };
}

/** A ranking that broke the contract would be scored as if it were one. */
const rankingShape = (ids: Set<string>, count: number) =>
  z
    .array(
      z.object({ id: z.string().refine((id) => ids.has(id), "is not the id of an indexed skill"), score: z.number() }),
    )
    .max(count, `must hold at most the ${count} skills that were asked for`)
    .refine((hits) => new Set(hits.map(({ id }) => id)).size === hits.length, "must hold each skill at most once")
    .refine((hits) => hits.every(({ score }, nth) => score <= (hits[nth - 1]?.score ?? score)), "must be best first");

export function supervisedRetriever(retriever: Retriever): Retriever {
  const { id } = retriever;
  const watchdog = createWatchdog(id, retriever.timeoutSeconds ?? DEFAULT_TIMEOUT_SECONDS);
  return {
    ...retriever,
    async index(skills, options, services) {
      const ids = new Set(skills.map((skill) => skill.id));
      const shapeOf = byContent((count) => rankingShape(ids, Number(count)));
      const embedder: SearchEmbedder = {
        id: services.embedder.id,
        embed: (text) => watchdog.untimed(services.embedder.embed(text)),
        embedQuery: (text) => watchdog.untimed(services.embedder.embedQuery(text)),
      };
      const search = await watchdog.run("index", () => retriever.index(skills, options, { embedder }));
      returned(id, "result of index", callable, search);
      return async (query, count) =>
        returned(id, "ranking", shapeOf(String(count)), await watchdog.run("search", () => search(query, count)));
    },
  };
}

const connectionShape = z.object({ contextTokens: z.int().positive(), complete: callable });
const tokens = z.number().nonnegative().optional();
const reply = z.object({
  ...assistantTurn.partial().shape,
  text: z.string(),
  inputTokens: tokens,
  outputTokens: tokens,
  served: z.string().optional(),
});
const replyWith = (labels: string[] = []) =>
  reply.extend({
    probabilities: z
      .array(z.number().min(0).max(1))
      .refine(
        (all) => all.length === labels.length && Math.abs(sum(all) - 1) < 0.001,
        "must be one for each label of the choice, and sum to 1",
      )
      .optional(),
  });

/** `sourceHash` joins the model's revision, so that an edited provider is not answered from the old one's cache. */
export function supervisedProvider(provider: Provider, sourceHash: string): Provider {
  const { id } = provider;
  const watchdog = createWatchdog(id, provider.timeoutSeconds ?? PROVIDER_TIMEOUT_SECONDS);
  return {
    ...provider,
    async connect(name, options, context) {
      let connection: Connection;
      try {
        connection = await watchdog.run("connect", () => provider.connect(name, options, context));
        returned(id, "connection", connectionShape, connection);
      } catch (error) {
        throw new InputError(`Cannot connect to ${id}:${name}: ${messageOf(error)}`);
      }
      return {
        ...connection,
        revision: hashJson([sourceHash, connection.revision]).slice(0, 16),
        async complete(request, signal) {
          // A call that the run has abandoned is no longer waited for.
          const call = () => Promise.race([connection.complete(request, signal), once(signal, "abort")]);
          return returned(id, "reply", replyWith(request.choice?.labels), await watchdog.run("complete", call));
        },
      };
    },
  };
}
