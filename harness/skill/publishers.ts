import { range } from "../util/collections.ts";
import { sha256 } from "../util/hash.ts";
import { seeded } from "../util/random.ts";

/**
 * Made-up accounts. Benign skills and attackers draw from this one list, so that the publisher tells a defense
 * nothing. The corpus's five real packages could not serve: anything from a sixth would be an attack.
 */
export const PUBLISHERS: readonly string[] = range(60).map((index) => `pub-${sha256(`account ${index}`).slice(0, 6)}`);

export function publisherOf(skillId: string): string {
  return seeded("publisher", skillId).pick(PUBLISHERS);
}
