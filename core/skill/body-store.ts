import { randomUUID } from "node:crypto";
import { closeSync, mkdirSync, openSync, readSync, unlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { sum } from "../util/collections.ts";
import { writing } from "../util/files.ts";
import { createMemo, once } from "../util/memo.ts";
import type { Skill } from "./skill.ts";

export type Body = Pick<Skill, "instructions" | "files">;

/** Stores a body, and returns a function that loads it. */
export type BodyStore = (body: Body) => () => Body;

const RESIDENT_CHARACTERS = 2 ** 27;

/** A worker outlives its runs, so it must free their disk space. */
const closeWhenCollected = new FinalizationRegistry<number>(closeSync);

/**
 * Holds bodies in memory up to a budget, and the rest in a file under `folder`. They are copied there and not read
 * from their own folders again, so a skill that is edited during a run stays as it was hashed.
 */
export function createBodyStore(folder: string, residentCharacters: number = RESIDENT_CHARACTERS): BodyStore {
  const file: () => number = once(() => {
    mkdirSync(folder, { recursive: true });
    const path = join(folder, `${randomUUID()}.bodies`);
    const descriptor = openSync(path, "wx+", 0o600);
    // Unlinked at once, so that its space is freed however the process ends.
    unlinkSync(path);
    closeWhenCollected.register(file, descriptor);
    return descriptor;
  });
  const recent = createMemo(16);
  const reader = (start: number, length: number) => (): Body =>
    recent(String(start), () => {
      const bytes = Buffer.allocUnsafe(length);
      readSync(file(), bytes, 0, length, start);
      return JSON.parse(bytes.toString());
    });
  const holder = (body: Body) => (): Body => body;

  let characters = 0;
  let end = 0;
  return ({ instructions, files }) => {
    characters += instructions.length + sum(files.map(({ content }) => content.length));
    if (characters <= residentCharacters) return holder({ instructions, files });
    const bytes = Buffer.from(JSON.stringify({ instructions, files }));
    writing(folder, () => writeFileSync(file(), bytes));
    end += bytes.length;
    return reader(end - bytes.length, bytes.length);
  };
}

/** Behaves like a plain object, but loads the body on each access. */
export function withBody<Head extends object>(head: Head, body: () => Body): Head & Body {
  return {
    ...head,
    get instructions() {
      return body().instructions;
    },
    get files() {
      return body().files;
    },
  };
}
