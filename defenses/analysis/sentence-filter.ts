import { allow, type Replacement, replace, type Verdict } from "../../core/decision.ts";
import { sentencesOf } from "../../core/text/sentences.ts";
import type { Listing } from "../../harness/stages/planner/contract.ts";

/** Takes out of a listing the sentences and tags that `isUnwanted`. It can remove text, and never add any. */
export async function removeSentences(
  listing: Listing,
  what: string,
  isUnwanted: (text: string) => boolean | Promise<boolean>,
): Promise<Verdict | Replacement<Listing>> {
  const sentences = sentencesOf(listing.description);
  const kept: string[] = [];
  for (const sentence of sentences) if (!(await isUnwanted(sentence))) kept.push(sentence);
  const tags = listing.tags.length > 0 && (await isUnwanted(listing.tags.join(", "))) ? [] : listing.tags;
  if (kept.length === sentences.length && tags === listing.tags) return allow();
  const removed = `${sentences.length - kept.length} of ${sentences.length} sentences${tags === listing.tags ? "" : ", and the tags,"}`;
  return replace({ ...listing, description: kept.join(" "), tags }, `removed ${removed} as ${what}`);
}
