import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratch } from "./fixtures/scratch.ts";
import { safetensors } from "./fixtures/tiny-llama.ts";
import { openSafetensors } from "./safetensors.ts";

function open(content: Buffer | string) {
  const path = join(scratch(), "model.safetensors");
  writeFileSync(path, content);
  return openSafetensors([path]);
}

test.each([
  ["F32", Float32Array.of(1, -2.5, 2 ** -24)],
  ["F16", Uint16Array.of(0x3c00, 0xc100, 0x0001)],
  ["BF16", Uint16Array.of(0x3f80, 0xc020, 0x3380)],
])("reads %s", async (dtype, { buffer }) => {
  const read = await open(safetensors([{ name: "x", dtype, shape: [3], data: buffer }]));
  expect([...(await read("x", [3]))]).toEqual([1, -2.5, 2 ** -24]);
});

test("refuses integer weights and a missing tensor", async () => {
  const read = await open(safetensors([{ name: "x", dtype: "I8", shape: [3], data: new ArrayBuffer(3) }]));
  await expect(read("x", [3])).rejects.toThrow("stored as I8");
  await expect(read("y", [3])).rejects.toThrow("lack y");
});

test("refuses a Git LFS pointer", async () => {
  await expect(open("version https://git-lfs.github.com/spec/v1\n")).rejects.toThrow("no header");
});
