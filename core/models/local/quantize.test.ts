import { expect, test } from "vitest";
import { ENCODINGS } from "./quantize.ts";

const block = Float32Array.from({ length: 32 }, (_, index) => (((index * 7) % 32) - 13) / 8);

// From the PyPI package gguf.
test.each([
  ["int4", "80b47e4b08c4815c29d6a3704b18c5926d3a"],
  ["int8", "8924a4d607386ab9eb1c4e7fcf003163b2e4154778c8f92a5cabdd0e4071c0f22355"],
])("a block in %s has llama.cpp's bytes", (precision, expected) => {
  expect(Buffer.from(ENCODINGS[precision].encode(block)).toString("hex")).toBe(expected);
});

test.each(["int4", "int8"])("a block of zeros in %s has a scale of zero", (precision) => {
  expect([...ENCODINGS[precision].encode(new Float32Array(32)).subarray(0, 2)]).toEqual([0, 0]);
});
