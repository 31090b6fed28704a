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

/** Takes the likeliest token each time, until the reply or its one line ends, or it has `maxTokens`. */
export async function writeReply(writer: Writer, maxTokens: number, oneLine = false): Promise<Reply> {
  const { first, step, isEnd, decode } = writer;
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
  }
  return reply("length");
}
