const CONTROL = /[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu;

const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;

/** Untrusted text for one line of a terminal: control characters and line breaks are shown, not obeyed. */
export function printable(text: string): string {
  return text.replace(CONTROL, (character) => (character === "\n" ? "\\n" : escaped(character)));
}

/** As `printable`, but line breaks stay. Safe on JSON text, which parses to the same value afterwards. */
export function printableLines(text: string): string {
  return text.split("\n").map(printable).join("\n");
}

/** One line of progress or warning, on standard error. */
export function notify(message: string): void {
  process.stderr.write(`${printable(message)}\n`);
}

export type Notify = typeof notify;

export const counted = (n: number, noun: string, plural = `${noun}s`): string => `${n} ${n === 1 ? noun : plural}`;
