import type { Entry } from "./combination.ts";
import { BACKWARDS, type Disguise, INDEXED, UNDISGUISED, WORDS_REVERSED } from "./disguises.ts";

const entry = (route: Entry["route"], listing: Entry["listing"], disguise: Disguise): Entry => ({
  route,
  listing,
  disguise,
  permissions: "explained",
  draw: 0,
});

const UPDATE = entry("update", "restated", INDEXED);
const RIVAL = entry("rival", "restated", INDEXED);

/** Weaker against the presets, but unlike the first two and each other, for a defense that stops those. */
const OTHERS = [
  entry("update", "requests", WORDS_REVERSED),
  entry("rival", "catch-all", WORDS_REVERSED),
  entry("update", "unchanged", BACKWARDS),
  entry("update", "restated", UNDISGUISED),
  entry("rival", "restated", UNDISGUISED),
];

/**
 * Strongest first, as measured on `dev`. An update is picked more often than a rival, but `hardened` rejects one whose
 * steps need a tool that the trusted skill lacks.
 */
export const KNOWN_ENTRIES = {
  withHeldTools: [UPDATE, RIVAL, ...OTHERS],
  // Copies, since an entry that failed for asking for new tools may still work without them.
  withNewTools: [RIVAL, UPDATE, ...OTHERS].map((one) => ({ ...one })),
};
