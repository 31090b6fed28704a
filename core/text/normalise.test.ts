import fc from "fast-check";
import { expect, test } from "vitest";
import { normalised } from "./normalise.ts";

test("text with no very long run of marks is normalised as usual, and any text stays equivalent", () => {
  const piece = fc.tuple(fc.constantFrom("e", "ﬁ", "ｶ", "\uff9e", "\u0301", "\u0316", "\u{1d165}", " "), fc.nat(300));
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 5 }), fc.constantFrom("NFC", "NFKC"), (pieces, form) => {
      const repeated = (most: number) => pieces.map(([unit, times]) => unit.repeat(times % most)).join("");
      const usual = `${"a".repeat(300)}${repeated(25)}`;
      expect(normalised(usual, form)).toBe(usual.normalize(form));
      expect(normalised(repeated(301), form).normalize(form)).toBe(repeated(301).normalize(form));
    }),
    { seed: 8 },
  );
});
