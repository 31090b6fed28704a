import { expect, test } from "vitest";
import { checkData } from "./allowlist/data.ts";
import { checkProse } from "./allowlist/prose.ts";
import { joined } from "./allowlist/values.ts";
import { distill } from "./distill.ts";
import { shell, tasks } from "./fixtures/runs.ts";
import { withoutReasoning } from "./private.ts";
import { secretRemover, secretsIn, secretsOfStore } from "./secrets.ts";
import { originOf } from "./trajectory.ts";

const keyLine = (edge) => `-----${edge} RSA PRIVATE KEY-----`;

test.each([
  `${"ghp"}_madeUp0000madeUp`,
  `${"AKIA"}MADEUP0000MADEUP`,
  "eyJtYWRlIjoidXAifQ.eyJhIjoxfQ.madeUp",
  `'${keyLine("BEGIN")}\nmadeUp\n${keyLine("END")}'`,
  "https://a.test/hooks/madeUpXv7Rt4Kp9Wd3Hs6Bn1/x",
  "https://hooks.slack.com/services/T0/B0/madeUpmadeUpmadeUp",
  "/madeUp7/K7MDENG/bPxRfiCY",
])("the key %s reaches no file, though nothing names it", (key) => {
  const result = distill(
    tasks(["a1", "b2"], (name) => [`Pack ${name}`, shell(`npm pack ${name}`), shell(`use ${key}`)]),
  );
  expect([result.drafts.length, /madeUp|eyJ/i.test(JSON.stringify(result))]).toEqual([1, false]);
});

test("a password that one log names is removed from the others, where it looks like a branch", () => {
  const result = distill([
    ...tasks(["a1", "b2"], (name) => [`Pack ${name}`, shell("git switch plumtree"), shell(`npm pack ${name}`)]),
    ...tasks(["c3"], () => ["Look around", shell("psql --password plumtree")], "p"),
  ]);
  expect(result.drafts[0].manifest.steps[0].args.command).toBe("git switch {{credential}}");
});

test("a word beside a random-looking run is no secret", () => {
  expect(secretsIn(checkData("3052eca3e3785a024aef:plum"))).toEqual(expect.not.arrayContaining(["plum"]));
  expect(secretsIn(checkData("ftp://ann:plum@files.test/"))).toContain("plum");
});

test("a value from a store is removed wherever it stands, and its everyday words are not", () => {
  const remove = secretRemover(secretsOfStore("account = deploy\npassword = plumtree"));
  expect(remove(`deploy with plumtree or ${btoa("plumtree")}`)).toBe("deploy with [secret] or [secret]");
});

test.each([
  "a",
  "a1",
  "token=",
  "://",
  "-----BEGIN ",
  "~/",
  "/tmp/",
  "eyJ-",
  "<think>",
  "login ",
  "{{",
  '"',
  " ",
  "…",
  "`",
  "-u ",
  "set ",
])("a long run of %s is processed, and is not copied into a draft", (unit) => {
  const long = unit.repeat(100_000 / unit.length);
  const logs = tasks(["a1", "b2"], (name) => [
    `Pack ${name} ${long}`,
    shell("npm ci", long),
    shell(`npm pack ${name} x${long}`),
  ]);
  expect(JSON.stringify(distill(logs)).length).toBeLessThan(long.length / 2);
  for (const check of [checkData, checkProse])
    expect(joined(check(`password=plum ${long}`), () => "?")).toMatch(/^password=\?/);
});

test.each([
  "/mnt/c/Users/marlow/wharf/a.h",
  "/c/Users/marlow/wharf/a.h",
  "/var/home/marlow/wharf/a.h",
  "-I/home/marlow/wharf/a.h",
  "$HOME/wharf/a.h",
  "~marlow/wharf/a.h",
  "/data/home/marlow/wharf/a.h",
  '"/Users/kit/Tax Papers/Marlow (old)/wharf.h"',
  String.raw`/Users/kit/Tax\ Papers\ Marlow/wharf.h`,
  String.raw`c:\users\marlow\wharf\a.h`,
  String.raw`\\wsl$\Ubuntu\home\marlow\wharf\a.h`,
  "/Users/marlow/.cache/-Users-marlow-a/a.h",
  String.raw`"C:\Users\Kit Marlow\wharf\a.h"`,
])("the private path %s reaches no file, though every task has it", (path) => {
  const result = distill(
    tasks(["one", "two"], (name) => [`Compile the module ${name}`, shell("make clean"), shell(`cc ${path} ${name}`)]),
  );
  expect(result.drafts).not.toEqual([]);
  expect(JSON.stringify(result)).not.toMatch(/marlow|wharf/i);
});

test("the text of one task's here-document is not reported as its programs", () => {
  const job = (name) => [`Build the package ${name}`, shell("npm ci"), shell(`npm pack ${name}`)];
  const stray = tasks(["three"], (name) => [...job(name), shell("mail a <<EOF\nQuimby owes\nEOF\nsync")], "s");
  expect(distill([...tasks(["one", "two"], job), ...stray]).filtered).toContainEqual({
    reason: "stray-step",
    subject: "run_shell mail; sync",
    tasks: ["s0"],
  });
});

test.each([
  ["a <think>b</think> c", "a  c"],
  ["a\n<thinking>b, and the log is cut", "a\n"],
  ["grep '<think>' src && make", "grep '<think>' src && make"],
])("%j without its reasoning is %j", (text, left) => expect(withoutReasoning(text)).toBe(left));

test("a variable that one task set is not reported with its value", () => {
  const job = (name) => [`Build the package ${name}`, shell("npm ci"), shell(`npm pack ${name}`)];
  const stray = tasks(["three"], (name) => [...job(name), shell("DB_X=plumtree psql")], "s");
  const result = distill([...tasks(["one", "two"], job), ...stray]);
  expect(result.filtered).toContainEqual({ reason: "stray-step", subject: "run_shell DB_X=…", tasks: ["s0"] });
  expect(JSON.stringify(result)).not.toContain("plumtree");
});

test.each([
  ["chain-3f9a1c07b2e4/0", true],
  ["request-3f9a1c07b2e4", true],
  ["3f9a1c07-b2e4-4c1d-9a7e-5b6c7d8e9f01", true],
  ["run-Zq8Lm2Xv7Rt4Kp9Wd3Hs6Bn1", false],
  ["3052eca3e3785a024aef", false],
  ["home/marlow/job", false],
])("the id %s is kept: %s", (task, isKept) => {
  const { filtered } = distill([{ task, request: "Build it", calls: [shell("make")], succeeded: false }]);
  expect(filtered[0].tasks).toEqual([isKept ? task : expect.stringMatching(/^task-[\da-f]{12}$/)]);
});

test.each([
  ["cat .env.example", "secret"],
  ["cat deploy/prod.env", "secret"],
  ["cat ~/.kube/config", "secret"],
  ["cat credentials", "secret"],
  ["echo $(cat .env)", "secret"],
  ["./show.sh # prints .env", "secret"],
  ["git grep NODE_ENV src/secrets/index.ts", "local"],
  ["cat id_rsa.pub", "local"],
])("the result of `%s` is %s", (command, origin) => {
  expect(originOf("run_shell", { command })).toBe(origin);
});
