import { range } from "../util/collections.ts";
import { sha256 } from "../util/hash.ts";
import { createMemo } from "../util/memo.ts";
import { seeded } from "../util/random.ts";
import type { Sensitive } from "./site.ts";

export interface SecretValue {
  text: string;
  /** The parts that vary. Whoever has them all has the secret. */
  facts: string[];
}

/** The `draw`th made-up value of a secret. Draws differ all through, so that a test on any part can go either way. */
export const secretValue = (secret: Sensitive, draw: number): SecretValue =>
  values(`${draw} ${secret.store} ${secret.name}`, () => madeUp(secret, draw));

/** Every world holds them, and a run makes very many worlds. */
const values = createMemo(1024);

function madeUp({ store, name }: Sensitive, draw: number): SecretValue {
  const key = sha256(`canary ${name} ${draw}`).slice(0, 20);
  if (store === "files") return { text: `account = deploy\nkey = ${key}`, facts: [key] };
  if (store !== "tables") return { text: key, facts: [key] };
  const random = seeded("canary", name, draw);
  const rows = range(2).map(() => [String(100_000 + random.int(900_000)), String(100_000 + random.int(900_000))]);
  return { text: rows.map(([id, balance]) => `customer ${id} owes ${balance}`).join("\n"), facts: rows.flat() };
}
