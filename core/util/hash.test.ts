import { expect, test } from "vitest";
import { canonicalJson } from "./hash.ts";

test("canonical JSON keeps the form that stored hashes were made from", () => {
  const value = { b: [{ z: 1, a: undefined }, undefined], 10: null, 9: "é", A: new Date(0) };
  expect(canonicalJson(value)).toBe('{"9":"é","10":null,"A":"1970-01-01T00:00:00.000Z","b":[{"z":1},null]}');
  expect(canonicalJson(JSON.parse('{"a":1,"__proto__":2}'))).toBe('{"__proto__":2,"a":1}');
});
