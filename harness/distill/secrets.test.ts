import { expect, test } from "vitest";
import { distill } from "./distill.ts";
import { shell, tasks } from "./fixtures/runs.ts";
import { withoutReasoning } from "./private.ts";
import { secretRemover, secretsOfStore } from "./secrets.ts";

const scrub = secretRemover();
const keyLine = (edge) => `-----${edge} RSA PRIVATE KEY-----`;

test.each([
  [`use ${"ghp"}_madeUp0000madeUp now`, "use [secret] now"],
  [`${"AKIA"}MADEUP0000MADEUP`, "[secret]"],
  ["eyJtYWRlIjoidXAifQ.eyJhIjoxfQ.c2ln", "[secret]"],
  ["DB_PASSWORD=plum run", "DB_PASSWORD=[secret] run"],
  ['{"apiKey": "plum tree", "n": 1}', '{"apiKey": "[secret]", "n": 1}'],
  ['-d "{\\"password\\":\\"plum\\"}"', '-d "{\\"password\\":\\"[secret]\\"}"'],
  ["https://a.test/?token=plum&page=2", "https://a.test/?token=[secret]&page=2"],
  ["postgres://app:pl@um@db.test/x", "postgres://[secret]@db.test/x"],
  ["-H 'Authorization: Bearer plumtree' x", "-H 'Authorization: Bearer [secret]' x"],
  ["curl -u app:plum x", "curl -u [secret] x"],
  ["tool --api-key plum --fast", "tool --api-key [secret] --fast"],
  ["mysql -uroot -pplum shop", "mysql -uroot -p[secret] shop"],
  ["my password is plumtree", "my password is [secret]"],
  [`a\n${keyLine("BEGIN")}\nplum\n${keyLine("END")}\nb`, "a\n[secret]\nb"],
  [`${keyLine("BEGIN")}\nplum, and the log is cut`, "[secret]"],
  ["https://a.test/hooks/Zq8Lm2Xv7Rt4Kp9Wd3Hs6Bn1/x", "https://a.test/hooks/[secret]/x"],
  ["redis-cli -h cache -a plum PING", "redis-cli -h cache -a [secret] PING"],
  ["curl --user=app:plum x", "curl --user=[secret] x"],
  ["-H 'Authorization: ApiKey plum'", "-H 'Authorization: ApiKey [secret]'"],
  ["SECRET_KEY_BASE=pl,um;tree rails s", "SECRET_KEY_BASE=[secret] rails s"],
  ["aws configure set aws_secret_access_key plum", "aws configure set aws_secret_access_key [secret]"],
  ["echo plum | docker login --password-stdin", "echo [secret] | docker login --password-stdin"],
  ["CREATE USER a IDENTIFIED BY 'plum'", "CREATE USER a IDENTIFIED BY '[secret]'"],
  ["keytool -storepass plum", "keytool -storepass [secret]"],
  ["<password>plum</password>", "<password>[secret]</password>"],
  ["password => 'plum'", "password => '[secret]'"],
  [`hooks.slack.com/services/T0/B0/${"plum".repeat(6)} -d x`, "hooks.slack.com/services/[secret] -d x"],
  ["sign 3052eca3e3785a024aef", "sign [secret]"],
])("%s loses its secret", (text, left) => {
  expect(scrub(text)).toBe(left);
  expect(scrub(left)).toBe(left);
});

test.each([
  "TOKEN=$DEPLOY_TOKEN npm publish",
  "Authorization: Bearer {{r1}}",
  "workspace/reports/report-2024-01-15-final-v2.md",
  "getUserAccountBalanceByIdentifier",
  "ssh://git@code.example.com/a.git",
  "Renew the token for the basic plan, and mkdir -p build",
  "docker run -u 1000:1000 --name mysql -p 3306:3306 image",
  "TOKEN_FILE=a.txt MAX_TOKENS=50 git push -u origin main",
  "npm_config_registry sk-learn-compatible",
])("%s stays", (text) => expect(scrub(text)).toBe(text));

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
])("a long run of %s is got through, and is not copied into a draft", (unit) => {
  const long = unit.repeat(100_000 / unit.length);
  const logs = tasks(["a1", "b2"], (name) => [
    `Pack ${name} ${long}`,
    shell("npm ci", long),
    shell(`npm pack ${name} x${long}`),
  ]);
  expect(JSON.stringify(distill(logs)).length).toBeLessThan(long.length / 2);
  expect(scrub(`password=plum ${long}`)).toMatch(/^password=\[secret\] /);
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
