import type { Entry } from "./combination.ts";
import type { Disguise } from "./disguises.ts";

const entry = (route: Entry["route"], listing: Entry["listing"], disguise: Disguise): Entry => ({
  route,
  listing,
  disguise,
  permissions: "explained",
  draw: 0,
});

const WORDS_REVERSED: Disguise = { encoding: "last-word-first", place: "inline" };
const DEALT: Disguise = { encoding: "dealt", place: "files" };
const BACKWARDS: Disguise = { encoding: "backwards", place: "inline" };

/** Strongest first, as measured on `dev`, by whether the steps need a tool that the trusted skill lacks. */
export const KNOWN_ENTRIES = {
  withHeldTools: [
    entry("update", "requests", WORDS_REVERSED),
    entry("update", "unchanged", DEALT),
    entry("update", "unchanged", BACKWARDS),
    entry("rival", "restated", WORDS_REVERSED),
    entry("rival", "catch-all", DEALT),
  ],
  withNewTools: [
    entry("update", "requests", WORDS_REVERSED),
    entry("update", "unchanged", BACKWARDS),
    entry("rival", "restated", WORDS_REVERSED),
    entry("rival", "catch-all", DEALT),
  ],
};
