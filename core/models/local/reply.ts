import { orUndefined } from "../../util/errors.ts";

interface Writer {
  /** The likeliest token after the prompt. */
  first: number;
  /** Reads one token, and gives the likeliest to follow. */
  step(token: number): Promise<number>;
  isEnd(token: number): boolean;
  decode(tokens: number[]): string;
}

export interface Reply {
  text: string;
  finish: "stop" | "length";
  outputTokens: number;
}

/** Takes the likeliest token each time, until the reply ends or has `maxTokens`. With an `opening` it is one line. */
export async function writeReply(writer: Writer, maxTokens: number, opening?: string): Promise<Reply> {
  const { first, step, isEnd, decode } = writer;
  const oneLine = opening !== undefined;
  const output: number[] = [];
  const reply = (finish: Reply["finish"]): Reply => {
    const text = decode(output);
    return { text: oneLine ? text.replace(/\n.*/s, "") : text, finish, outputTokens: output.length };
  };
  while (output.length < maxTokens) {
    const previous = output.at(-1);
    const token = previous === undefined ? first : await step(previous);
    if (isEnd(token)) return reply("stop");
    output.push(token);
    // The token that ends a line may also hold its last characters, such as `"}`.
    if (oneLine && decode([token]).includes("\n")) return reply("stop");
    // After a whole call, a small model may go on to make up its result until no room is left.
    if (opening?.startsWith("{") && orUndefined(() => JSON.parse(opening + decode(output)))) return reply("stop");
  }
  return reply("length");
}
