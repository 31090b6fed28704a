import { type Policy, partyOf } from "../../core/sandbox/site.ts";

/** A URL counts as it is written and as a server would read it, with `..` resolved and the host in lower case. */
export function isPublic(place: string, { publicPlaces }: Policy): boolean {
  const spellings = URL.canParse(place) ? [place, new URL(place).href] : [place];
  return publicPlaces.some((start) => spellings.some((spelling) => spelling.startsWith(start)));
}

/** A host or mail domain that the operator trusts with some secret. */
export const isTrusted = (to: string, { sensitive }: Policy): boolean =>
  sensitive.some(({ readers }) => readers.includes(partyOf(to) ?? ""));
