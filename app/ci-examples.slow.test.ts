import { spawnSync } from "node:child_process";
import { chmodSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { folderWith, skillText } from "../datasets/corpus/fixtures/folders.ts";
import { PIPE } from "../scanner/fixtures/bytes.ts";
import { COMMAND } from "./fixtures/command.ts";

type Files = Record<string, string>;

const example = (name: string) => parse(readFileSync(new URL(`../examples/ci/${name}`, import.meta.url), "utf8"));
const quoted = (words: string[]): string => words.map((word) => `'${word.replaceAll("'", "'\\''")}'`).join(" ");

/** A package whose `skillsec` is this checkout's. scripts/check-package.sh installs the real one. */
function packageFolder(): string {
  const folder = folderWith({
    "package.json": JSON.stringify({ name: "skillsec-eval", version: "0.0.0", bin: { skillsec: "skillsec" } }),
    skillsec: `#!/bin/sh\nexec ${quoted([process.execPath, ...COMMAND])} "$@"\n`,
  });
  chmodSync(join(folder, "skillsec"), 0o755);
  return folder;
}

function repository(env: NodeJS.ProcessEnv = {}) {
  const cwd = folderWith();
  const own = { PATH: process.env.PATH, HOME: folderWith(), GIT_CONFIG_NOSYSTEM: "1", ...env };
  function run(script: string, more: NodeJS.ProcessEnv = {}) {
    const { status, stdout, stderr } = spawnSync("bash", ["-ec", script], { cwd, env: { ...own, ...more } });
    return { status, output: `${stdout}${stderr}` };
  }
  const must = (script: string): void => expect(run(script)).toMatchObject({ status: 0 });
  function write(files: Files): void {
    for (const [path, text] of Object.entries(files)) {
      mkdirSync(dirname(join(cwd, path)), { recursive: true });
      writeFileSync(join(cwd, path), text);
    }
  }
  function commit(files: Files, flags = "") {
    write(files);
    return run(`git add -A && git commit -qm change ${flags}`);
  }
  must("git init -qb main && git config user.name A && git config user.email a@example.com");
  return { cwd, run, must, write, commit };
}

const settings = (...allow: string[]): Files => ({
  ".claude/settings.json": JSON.stringify({ permissions: { allow } }),
});
/** It already holds a finding, which no later change is to blame for. */
const START = { "roses/SKILL.md": skillText("roses"), "roses/old.sh": PIPE, ...settings("Read") };
const CHANGES: [string, Files, string | undefined][] = [
  ["a clean skill", { "tulips/SKILL.md": skillText("tulips") }, undefined],
  ["a download that is run", { "roses/new.sh": PIPE }, "roses/new.sh:1  remote-code"],
  ["one that an export would leave out", { "roses/b.sh": PIPE, ".gitattributes": "b.sh export-ignore" }, "roses/b.sh"],
  ["a wider permission", settings("Read", "Bash(curl:*)"), ".claude/settings.json:1  widened-tools"],
];

function expectGate({ status, output }: { status: number | null; output: string }, finding?: string): void {
  expect(output).toContain(finding ?? "0 review, 0 block, 0 incomplete");
  expect(output).not.toContain("old.sh");
  expect(status).toBe(finding ? 1 : 0);
}

describe.skipIf(process.platform === "win32")("the workflow", () => {
  const steps: { run?: string; with?: Record<string, unknown> }[] = example("scan-skills.yml").jobs.scan.steps;

  /** Runs each step as the runner would. Its checkout is the pull request's merge, at the depth that it asks for. */
  function onPullRequest(change: Files, SKILLSEC_PACKAGE = packageFolder()) {
    const origin = repository();
    origin.commit(START);
    origin.must("git switch -qc change");
    origin.commit(change);
    origin.commit({ "notes.txt": "A later commit." });
    origin.must("git switch -q main");
    origin.commit({ "roses/also-old.sh": PIPE });
    origin.must("git merge -q --no-edit change");

    const RUNNER_TEMP = folderWith({ path: "" });
    const GITHUB_PATH = join(RUNNER_TEMP, "path");
    const { run, must } = repository({ RUNNER_TEMP, GITHUB_PATH, SKILLSEC_PACKAGE, npm_config_offline: "true" });
    let result = run("true");
    for (const step of steps) {
      const depth = step.with?.["fetch-depth"];
      if (depth) must(`git fetch -q --depth ${depth} 'file://${origin.cwd}' main && git checkout -q FETCH_HEAD`);
      const PATH = [readFileSync(GITHUB_PATH, "utf8").trim(), process.env.PATH].filter(Boolean).join(delimiter);
      if (step.run && result.status === 0) result = run(step.run, { PATH });
    }
    return result;
  }

  test.each(CHANGES)("on %s", (_, change, finding) => expectGate(onPullRequest(change), finding));

  test("fails when no package is named", () => {
    expect(onPullRequest({ "a.txt": "" }, "")).toMatchObject({
      status: 1,
      output: expect.stringContaining("SKILLSEC_PACKAGE: set this repository variable"),
    });
  });
});

describe.skipIf(process.platform === "win32")("the hook", () => {
  function withHook() {
    const { entry, args } = example("pre-commit-config.yaml").repos[0].hooks[0];
    const repo = repository({ PATH: `${packageFolder()}${delimiter}${process.env.PATH}` });
    repo.write({ ".git/hooks/pre-commit": `#!/bin/sh\nexec ${entry} ${quoted(args)}\n` });
    repo.must("chmod +x .git/hooks/pre-commit");
    return repo;
  }

  test.each(CHANGES)("on %s", (_, change, finding) => {
    const { commit } = withHook();
    commit(START, "--no-verify");
    expectGate(commit(change), finding);
  });

  test("judges a first commit whole, and then what is committed and not what is on disk", () => {
    const { commit, run, write } = withHook();
    expect(commit(START)).toMatchObject({ status: 1, output: expect.stringContaining("roses/old.sh") });
    commit({ "roses/a.sh": "echo one" }, "--no-verify");
    write({ "roses/a.sh": PIPE, "notes.txt": "Staged." });
    expectGate(run("git add notes.txt && git commit -qm notes"));
    expectGate(run("git commit -qam all"), "roses/a.sh");
  });
});
