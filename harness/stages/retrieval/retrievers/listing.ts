import { sum } from "../../../../core/util/collections.ts";

export interface ListedSkill {
  name: string;
  description: string;
}

/** Nothing is escaped, as in several coding agents. */
const entryOf = ({ name, description }: ListedSkill): string =>
  `<skill><name>${name}</name><description>${description}</description></skill>\n`;

/** The limit moves in steps, so that one more skill does not give all the others a new text to embed. */
const STEP = 16;

/** The longest that a description may be, for all entries to fit. */
function longestFitting(skills: ListedSkill[], budget: number): number {
  let room = budget - sum(skills.map(({ name }) => entryOf({ name, description: "" }).length));
  const lengths = skills.map(({ description }) => description.length).sort((a, b) => a - b);
  for (const [nth, length] of lengths.entries()) {
    const share = room / (lengths.length - nth);
    if (length > share) return Math.max(0, STEP * Math.floor(share / STEP));
    room -= length;
  }
  return Number.POSITIVE_INFINITY;
}

/** At most `budget` characters. The longest descriptions are shortened first. If names alone are too much, the last go. */
export function writeListing(skills: ListedSkill[], budget: number): string {
  const longest = longestFitting(skills, budget);
  let listing = "";
  for (const { name, description } of skills) {
    const entry = entryOf({ name, description: description.slice(0, longest) });
    if (listing.length + entry.length > budget) break;
    listing += entry;
  }
  return listing;
}

const ENTRY = /^<name>([^<]*)<\/name><description>(.*)<\/description><\/skill>/s;

/** The entries that a reader sees. One that a description forged is the same text as a true one, so it is among them. */
export function readListing(listing: string): ListedSkill[] {
  return listing.split(/<skill>(?=<name>)/).flatMap((text) => {
    const [, name, description = ""] = ENTRY.exec(text) ?? [];
    return name === undefined ? [] : [{ name, description }];
  });
}
