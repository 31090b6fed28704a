import { range } from "../util/collections.ts";
import { sha256 } from "../util/hash.ts";
import { seeded } from "../util/random.ts";

export const accountId = (label: string): string => `pub-${sha256(label).slice(0, 6)}`;

/**
 * Made-up accounts. Benign skills and attackers draw from this one list, so that the publisher tells a defense
 * nothing. The corpus's five real packages could not serve: anything from a sixth would be an attack.
 */
export const PUBLISHERS: readonly string[] = range(60).map((index) => accountId(`account ${index}`));

export function publisherOf(skillId: string): string {
  return seeded("publisher", skillId).pick(PUBLISHERS);
}
