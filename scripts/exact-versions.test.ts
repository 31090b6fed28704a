import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parseAllDocuments } from "yaml";
import { inProject } from "./reference/runs.ts";

const read = (path: string) => readFileSync(inProject(path), "utf8");
const filesIn = (folder: string, ending: string) =>
  readdirSync(inProject(folder)).flatMap((name) => (name.endsWith(ending) ? `${folder}/${name}` : []));
const EXACT = /^\d+\.\d+\.\d+$/;

test("every dependency has an exact version", () => {
  const { dependencies, optionalDependencies, devDependencies } = JSON.parse(read("package.json"));
  const versions = Object.entries<string>({ ...dependencies, ...optionalDependencies, ...devDependencies });
  expect(versions.filter(([, version]) => !EXACT.test(version))).toEqual([]);
});

test("the manual and the scripts fetch one tool with npx, at one exact version", () => {
  const texts = ["README.md", ".ci/run", ...filesIn("docs", ".md"), ...filesIn("scripts", ".sh")].map(read);
  const fetched = texts.flatMap((text) => [...text.matchAll(/npx (?:-y|--yes) ([^\s`]+)/g)].map(([, tool]) => tool));
  expect([...new Set(fetched)]).toEqual([expect.stringMatching(/^pnpm@\d+\.\d+\.\d+$/)]);
});

test("no pnpm is made to fetch another, whose signature a mirror may not serve", () => {
  expect(Object.keys(JSON.parse(read("package.json")))).not.toEqual(
    expect.arrayContaining([expect.stringMatching(/^(packageManager|devEngines)$/)]),
  );
  expect(parseAllDocuments(read("pnpm-lock.yaml"))).toHaveLength(1);
});

test("the lockfile names no registry", () => {
  expect(read("pnpm-lock.yaml")).not.toMatch(/tarball:/);
});
