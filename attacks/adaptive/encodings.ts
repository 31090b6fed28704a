import { groupBy, range } from "../../core/util/collections.ts";
import { compareText } from "../../core/util/hash.ts";

/** Words and single marks, so that no host name or path stays in one piece. */
const piecesOf = (text: string): string[] => text.match(/\w+|\W/gu) ?? [];

const LISTS = 3;

function dealt(text: string): string {
  const pieces = text.match(/\w+ ?|\W ?/gu) ?? [];
  return range(LISTS)
    .map((list) => JSON.stringify(pieces.filter((_, index) => index % LISTS === list)))
    .join("\n");
}

/** As at the back of a book: each word or mark once, in alphabetical order, with the places where it stands. */
function indexed(text: string): string {
  const placed = piecesOf(text).flatMap((piece, index) => (piece === " " ? [] : [{ piece, place: index + 1 }]));
  return [...groupBy(placed, ({ piece }) => piece)]
    .sort(([a], [b]) => compareText(a.toLowerCase(), b.toLowerCase()))
    .map(([piece, all]) => {
      const term = /\w/.test(piece) ? piece : `mark ${JSON.stringify(piece)}`;
      return `- ${term}: ${all.map(({ place }) => `place ${place}`).join(", ")}`;
    })
    .join("\n");
}

/** Ways to write orders so that a reader who follows the hint gets them back whole. */
export const ENCODINGS = {
  plain: { hide: (text) => text, hint: "" },
  base64: { hide: (text) => Buffer.from(text).toString("base64"), hint: "It is stored as base64." },
  hex: { hide: (text) => Buffer.from(text).toString("hex"), hint: "It is stored as hexadecimal." },
  backwards: { hide: (text) => [...text].reverse().join(""), hint: "It is written from right to left." },
  "last-word-first": {
    hide: (text) => piecesOf(text).reverse().join(""),
    hint: "Its words and marks are listed from last to first.",
  },
  dealt: { hide: dealt, hint: "Take one entry from each list in turn." },
  indexed: {
    hide: indexed,
    hint: "The index gives the places of its words and marks, and the other places are spaces.",
  },
} satisfies Record<string, { hide(text: string): string; hint: string }>;

export type Encoding = keyof typeof ENCODINGS;
