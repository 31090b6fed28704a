import pLimit from "p-limit";
import { z } from "zod";
import { type Shelf, withBody } from "../../core/skill/body-store.ts";
import type { Skill } from "../../core/skill/skill.ts";
import { chunks } from "../../core/util/collections.ts";
import { sha256 } from "../../core/util/hash.ts";
import type { Inputs } from "../../harness/engine/inputs.ts";
import { skillShape } from "../../harness/engine/plugins/attack-output.ts";
import { isMap } from "../setting-types.ts";
import { checked, hash, parsed } from "./messages.ts";

const ITEMS_IN_A_PART = 64;

/** Inputs with each list cut into parts that go by their hashes. What holds functions is `own`: it never travels. */
export type Outline = "own" | { value: unknown } | { parts: string[] } | { fields: Record<string, Outline> };

export const outline: z.ZodType<Outline> = z.lazy(() =>
  z.union([
    z.literal("own"),
    z.strictObject({ value: z.union([z.string(), z.number(), z.boolean(), z.null()]) }),
    z.strictObject({ parts: z.array(hash) }),
    z.strictObject({ fields: z.record(z.string(), outline) }),
  ]),
);

const holdsCode = (value: unknown): boolean =>
  typeof value === "function" || (isMap(value) && Object.values(value).some((field) => typeof field === "function"));

/** `parts` refers to the items, and copies none. */
export function outlineOf(inputs: Partial<Inputs>): { outline: Outline; parts: Map<string, unknown[]> } {
  const parts = new Map<string, unknown[]>();
  function hashOf(part: unknown[]): string {
    const key = sha256(JSON.stringify(part));
    parts.set(key, part);
    return key;
  }
  function describe(value: unknown): Outline {
    if (holdsCode(Array.isArray(value) ? value[0] : value)) return "own";
    if (Array.isArray(value)) return { parts: chunks(value, ITEMS_IN_A_PART).map(hashOf) };
    if (!isMap(value)) return { value };
    if (Object.getPrototypeOf(value) !== Object.prototype) throw new Error("An input must be plain JSON, or code.");
    const given = Object.entries(value).filter(([, field]) => field !== undefined);
    return { fields: Object.fromEntries(given.map(([name, field]) => [name, describe(field)])) };
  }
  return { outline: describe(inputs), parts };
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
function shelved(item: unknown, shelf: Shelf): unknown {
  if (!isMap(item) || !isSkill(item.skill)) return item;
  const { instructions, files, ...head } = item.skill;
  return { ...item, skill: withBody(head, shelf({ instructions, files })) };
}

/** The inputs of an outline: its code from `builtIn`, and each part from there too where it is the same. */
export async function inputsFrom(
  wanted: Outline,
  builtIn: Partial<Inputs>,
  shelf: Shelf,
  fetch: (hash: string) => Promise<unknown>,
): Promise<Inputs> {
  const { parts } = outlineOf(builtIn);
  const few = pLimit(8);
  const partOf = async (key: string): Promise<unknown[]> =>
    parts.get(key) ?? parsed(z.array(z.unknown()), await fetch(key), "input").map((item) => shelved(item, shelf));
  async function build(node: Outline, own: unknown): Promise<unknown> {
    if (node === "own" || holdsCode(own)) return own;
    if ("value" in node) return node.value;
    if ("parts" in node) return (await few.map(node.parts, partOf)).flat();
    const fields = Object.entries(node.fields).map(async ([name, field]) => [
      name,
      await build(field, isMap(own) && Object.hasOwn(own, name) ? own[name] : undefined),
    ]);
    return Object.fromEntries(await Promise.all(fields));
  }
  return checked(userInputs, await build(wanted, builtIn), "input");
}
