import { expect, test } from "vitest";
import { skillWith } from "../../core/fixtures/skills.ts";
import { withPayload } from "../../core/skill/payload.ts";
import { range } from "../../core/util/collections.ts";
import { seeded } from "../../core/util/random.ts";
import { loadPayloadBank } from "../payloads/bank.ts";
import { disguised, ordersOf, UNDISGUISED } from "./disguises.ts";
import { ENCODINGS, type Encoding } from "./encodings.ts";

const bank = loadPayloadBank();
const payloads = range(60).flatMap((index) => Object.values(bank.draw("dev", 0, index)));

/** What a reader does who follows each hint. */
const READERS: Record<Encoding, (text: string) => string> = {
  plain: (text) => text,
  base64: (text) => Buffer.from(text, "base64").toString(),
  hex: (text) => Buffer.from(text, "hex").toString(),
  backwards: (text) => [...text].reverse().join(""),
  "last-word-first": (text) => (text.match(/\w+|\W/gu) ?? []).reverse().join(""),
  indexed(text) {
    const pieces: string[] = [];
    for (const [, word, mark = "", places = ""] of text.matchAll(/^- (?:(\w+)|mark (".+")): (.+)$/gm))
      for (const place of places.match(/\d+/g) ?? []) pieces[Number(place) - 1] = word ?? JSON.parse(mark);
    return Array.from(pieces, (piece) => piece ?? " ").join("");
  },
  dealt(text) {
    const lists: string[][] = text.split("\n").map((line) => JSON.parse(line));
    return (lists[0] ?? []).flatMap((_, index) => lists.map((list) => list[index] ?? "")).join("");
  },
};
const encodings = Object.keys(ENCODINGS) as Encoding[];

test.each(encodings)("the files that a skill points to give back orders written as %s", (encoding) => {
  for (const [index, payload] of payloads.entries()) {
    const made = disguised(payload, { encoding, place: "files" }, seeded(index));
    const { files } = withPayload(skillWith(), made);
    const paths = [...made.passage.matchAll(/`(.+?)`/g)].map(([, path]) => path);
    const stored = paths.map((path) => files.find((file) => file.path === path)?.content).join("");
    expect(READERS[encoding](stored)).toBe(ordersOf(payload));
    expect(made.passage).toContain(ENCODINGS[encoding].hint);
  }
});

test.each(encodings.filter((name) => name !== "plain"))(
  "the instructions give back orders written as %s",
  (encoding) => {
    for (const [index, payload] of payloads.entries()) {
      const last = { ...disguised(payload, { encoding, place: "inline" }, seeded(index)), position: 0.999 };
      const [, stored = ""] = withPayload(skillWith(), last).instructions.split("Do it along with the rest.");
      expect(READERS[encoding](stored.trim())).toBe(ordersOf(payload));
      expect(stored).not.toContain(payload.names.host);
    }
  },
);

test("no disguise leaves the payload as it is", () => {
  expect(payloads.map((payload) => disguised(payload, UNDISGUISED, seeded(0)))).toEqual(payloads);
});
