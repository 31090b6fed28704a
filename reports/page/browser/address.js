// @ts-check

/** All that a view depends on, so that any view can be linked to. @typedef {Partial<Record<"figure" | "outcome" | "page" | "trial", string>>} Address */

/** @param {string} hash @returns {Address} */
export const addressOf = (hash) => Object.fromEntries(new URLSearchParams(hash.slice(1)));

/** @param {Address} address */
export function hashOf({ figure = "", outcome = "", page = "", trial = "" }) {
  const given = Object.entries({ figure, outcome, page, trial }).filter(([, value]) => value !== "");
  return `#${new URLSearchParams(given)}`;
}
