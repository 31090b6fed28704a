// @ts-check
/** @import { Block, Difference, PageFigure, PageTrial, Vocabulary } from "../data.ts" */

const MISSING = "This report has no such figure or trial. The link may be for another report.";

/** @type {Map<string, Promise<unknown>>} */
const unpacked = new Map();

/** @param {string} id @returns {Promise<unknown>} */
async function inflate(id) {
  const text = document.getElementById(id)?.textContent;
  if (!text) throw new Error(MISSING);
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index));
  return new Response(new Response(bytes).body?.pipeThrough(new DecompressionStream("deflate"))).json();
}

/** @param {string} id */
function unpack(id) {
  const value = unpacked.get(id) ?? inflate(id);
  unpacked.set(id, value);
  return value;
}

/** @param {string} list @param {number} position @returns {Promise<unknown>} */
async function recordAt(list, position) {
  const size = Number(document.getElementById(`${list}-0`)?.dataset.size);
  const block = /** @type {Block} */ (await unpack(`${list}-${Math.floor(position / size)}`));
  return Object.fromEntries(
    Object.entries(block).map(([field, { values, picks }]) => {
      const pick = picks[position % size];
      if (pick === undefined) throw new Error(MISSING);
      return [field, values[pick]];
    }),
  );
}

/** @param {string} number */
export const figureAt = (number) => /** @type {Promise<PageFigure>} */ (recordAt("figures", Number(number)));

/** @param {number} position */
export const trialAt = (position) => /** @type {Promise<PageTrial>} */ (recordAt("trials", position));

/** @param {number} position */
export const differenceAt = (position) => /** @type {Promise<Difference>} */ (recordAt("differences", position));

export const readVocabulary = () => /** @type {Promise<Vocabulary>} */ (recordAt("vocabulary", 0));
