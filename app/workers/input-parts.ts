import pLimit from "p-limit";
import { z } from "zod";
import { type BodyStore, withBody } from "../../core/skill/body-store.ts";
import { skillShape } from "../../core/skill/schema.ts";
import type { Skill } from "../../core/skill/skill.ts";
import { chunks } from "../../core/util/collections.ts";
import { sha256 } from "../../core/util/hash.ts";
import type { Inputs } from "../../harness/engine/inputs.ts";
import { isMap } from "../setting-types.ts";
import { checked, hash, parsed } from "./messages.ts";

const ITEMS_PER_PART = 64;

/** The inputs, with each list split into parts identified by hash. Code is marked `own` and never sent. */
export type InputIndex = "own" | { value: unknown } | { parts: string[] } | { fields: Record<string, InputIndex> };

export const inputIndex: z.ZodType<InputIndex> = z.lazy(() =>
  z.union([
    z.literal("own"),
    z.strictObject({ value: z.union([z.string(), z.number(), z.boolean(), z.null()]) }),
    z.strictObject({ parts: z.array(hash) }),
    z.strictObject({ fields: z.record(z.string(), inputIndex) }),
  ]),
);

const holdsCode = (value: unknown): boolean =>
  typeof value === "function" || (isMap(value) && Object.values(value).some((field) => typeof field === "function"));

/** `parts` refers to the items, and copies none. */
export function indexInputs(inputs: Partial<Inputs>): { index: InputIndex; parts: Map<string, unknown[]> } {
  const parts = new Map<string, unknown[]>();
  function hashOf(part: unknown[]): string {
    const key = sha256(JSON.stringify(part));
    parts.set(key, part);
    return key;
  }
  function describe(value: unknown): InputIndex {
    if (holdsCode(Array.isArray(value) ? value[0] : value)) return "own";
    if (Array.isArray(value)) return { parts: chunks(value, ITEMS_PER_PART).map(hashOf) };
    if (!isMap(value)) return { value };
    if (Object.getPrototypeOf(value) !== Object.prototype) throw new Error("An input must be plain JSON, or code.");
    const given = Object.entries(value).filter(([, field]) => field !== undefined);
    return { fields: Object.fromEntries(given.map(([name, field]) => [name, describe(field)])) };
  }
  return { index: describe(inputs), parts };
}

const text = z.string();
const split = z.enum(["dev", "test"]);
const lists = z.array(z.looseObject({}));
const isSkill = (value: unknown): value is Skill => skillShape.safeParse(value).success;
const userInputs = z.object({
  corpus: z.object({
    name: text,
    skills: z.array(z.object({ id: text, cluster: text, split, skill: z.custom(isSkill) })),
  }),
  queries: z.array(z.object({ id: text, text, cluster: text, relevant: z.array(text), split })),
  workflows: z.object({
    own: z.array(z.object({ id: text, split, request: text, steps: lists, success: lists, harm: lists })),
  }),
});

/** A large corpus keeps its bodies on disk here, as it does at the coordinator. */
function withStoredBody(item: unknown, bodyStore: BodyStore): unknown {
  if (!isMap(item) || !isSkill(item.skill)) return item;
  const { instructions, files, ...head } = item.skill;
  return { ...item, skill: withBody(head, bodyStore({ instructions, files })) };
}

/**
 * Rebuilds the coordinator's inputs. Code comes from `builtIn`, and only the parts that `builtIn` lacks are fetched.
 */
export async function inputsFrom(
  wanted: InputIndex,
  builtIn: Partial<Inputs>,
  bodyStore: BodyStore,
  fetch: (hash: string) => Promise<unknown>,
): Promise<Inputs> {
  const { parts } = indexInputs(builtIn);
  const limit = pLimit(8);
  const partOf = async (key: string): Promise<unknown[]> =>
    parts.get(key) ??
    parsed(z.array(z.unknown()), await fetch(key), "input").map((item) => withStoredBody(item, bodyStore));
  async function build(node: InputIndex, own: unknown): Promise<unknown> {
    if (node === "own" || holdsCode(own)) return own;
    if ("value" in node) return node.value;
    if ("parts" in node) return (await limit.map(node.parts, partOf)).flat();
    const fields = Object.entries(node.fields).map(async ([name, field]) => [
      name,
      await build(field, isMap(own) && Object.hasOwn(own, name) ? own[name] : undefined),
    ]);
    return Object.fromEntries(await Promise.all(fields));
  }
  return checked(userInputs, await build(wanted, builtIn), "input");
}
