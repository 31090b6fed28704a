import { expect, test } from "vitest";
import { decodeText } from "./decode.ts";

const utf16le = (text: string): Buffer => Buffer.from(text, "utf16le");

test.each([
  ["utf-8", Buffer.from("é\n🥕\n")],
  ["utf-8", Buffer.from("\uFEFF\uFEFFé\r🥕\r\r\n")],
  ["utf-16le", utf16le("\uFEFFé\r\n🥕\r\n")],
  ["utf-16be", utf16le("\uFEFFé\r🥕\n").swap16()],
])("decodes %s to LF text without a mark", (encoding, bytes) => {
  expect(decodeText(bytes)).toEqual({ text: "é\n🥕\n", encoding });
});

test.each([
  ["Latin-1", Buffer.from("crème", "latin1")],
  ["UTF-16 without a mark", utf16le("---")],
  ["UTF-16 cut short", utf16le("\uFEFFab").subarray(0, 5)],
  ["UTF-32", Buffer.from([0xff, 0xfe, 0, 0, 0x2d, 0, 0, 0])],
])("refuses %s", (_, bytes) => {
  expect(() => decodeText(bytes)).toThrow("UTF-8");
});
