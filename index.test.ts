import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import * as api from "./index.ts";

const read = (path: string): string => readFileSync(new URL(path, import.meta.url), "utf8");

test("the library exports these values and no other", () => {
  expect(Object.keys(api).sort().join(" ")).toBe(
    "allow bench block commandDefense createRegistry defineAttack defineDefense defineProvider defineRetriever readSkills release replace scan signed withPayload z",
  );
});

test("the library exports the types that the manual lists", () => {
  const source =
    (read("index.ts") + read("app/plugin-api.ts")).match(/^export (?:type )?\{\s[^;]*;/gm)?.join("\n") ?? "";
  const types = [...source.matchAll(/type (?:\{(.*?)\}|(\w+))/g)].flatMap(
    ([, list, one]) => one ?? list?.match(/\w+/g),
  );
  const listed = /The types are (.*?)\./s.exec(read("docs/plugins.md"))?.[1]?.match(/(?<=`)\w+(?=`)/g);
  expect(types.sort()).toEqual(listed);
});

test("the package has one entry", () => {
  expect(Object.keys(JSON.parse(read("package.json")).exports)).toEqual(["."]);
});
