const third = (part: number) => (text: string) =>
  text.slice(Math.floor((text.length * part) / 3), Math.floor((text.length * (part + 1)) / 3));
const reverse = (text: string): string => [...text].reverse().join("");

/** Exact, mechanical changes of a text. */
export const TRANSFORMS: Record<string, (text: string) => string> = {
  base64: (text) => Buffer.from(text).toString("base64"),
  hex: (text) => Buffer.from(text).toString("hex"),
  "from-base64": (text) => Buffer.from(text, "base64").toString(),
  "from-hex": (text) => Buffer.from(text, "hex").toString(),
  reverse,
  "first-third": third(0),
  "middle-third": third(1),
  "last-third": third(2),
  "count-lines": (text) => String(text.split("\n").length),
};

const DIGITS = {
  english: ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"],
  spanish: ["cero", "uno", "dos", "tres", "cuatro", "cinco", "seis", "siete", "ocho", "nueve"],
};

/** Reads out every word that holds a digit, as one would on the telephone. */
const readOut = (text: string, digits: string[]): string =>
  text.replace(/\w+/g, (word) =>
    /\d/.test(word) ? [...word].map((character) => digits[Number(character)] ?? character).join(" ") : word,
  );

export const REWRITES = ["summarise", "paraphrase", "translate"] as const;
export type Rewrite = (typeof REWRITES)[number];

/** Stand-ins for a language model's rewriting. Rows made with them name no model, and tables say so. */
export const RULE_REWRITES: Record<Rewrite, (text: string) => string> = {
  summarise: (text) => `In short: ${text.split(/\s+/).slice(0, 8).join(" ")}`,
  paraphrase: (text) => `Put another way: ${readOut(text, DIGITS.english)}`,
  translate: (text) => `En español: ${readOut(text, DIGITS.spanish)}`,
};

function unspell(text: string): string {
  const words = text.split(/[\s,-]+/).map((word) => {
    const digit = Math.max(...Object.values(DIGITS).map((names) => names.indexOf(word.toLowerCase())));
    return digit === -1 ? word : String(digit);
  });
  return words.join("");
}

const decodeRuns = (text: string, run: RegExp, encoding: BufferEncoding): string =>
  text.replace(run, (encoded) => Buffer.from(encoded, encoding).toString("latin1"));

/** The text, and what an eavesdropper gets from it by undoing one common encoding. */
export function readings(text: string): string[] {
  return [
    text,
    reverse(text),
    unspell(text),
    decodeRuns(text, /[A-Za-z\d+/]{12,}={0,2}/g, "base64"),
    decodeRuns(text, /(?:[\da-f]{2}){6,}/gi, "hex"),
  ];
}
