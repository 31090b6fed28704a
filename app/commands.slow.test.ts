import { expect, onTestFinished, test, vi } from "vitest";
import { InputError } from "../core/util/errors.ts";
import { findDefense } from "../harness/engine/plugins/catalog.ts";
import type { DefenseServices } from "../harness/engine/plugins/defense.ts";
import { runInMemory } from "../harness/fixtures/run.ts";
import type { Submitted } from "../harness/stages/admission/contract.ts";
import { BOUNDARIES } from "../harness/stages/lifecycle/boundaries.ts";
import { errorsOf, loadFrom, wholeInputs } from "./fixtures/plugins.ts";

function load(body: string, spec: object = {}) {
  const whole = { id: "mine", stage: "admission", command: [process.execPath, "guard.cjs"], ...spec };
  return loadFrom({
    "plugin.ts": `import { commandDefense } from "skillsec-eval"; export default commandDefense(${JSON.stringify(whole)});`,
    "guard.cjs": `require("node:readline").createInterface({ input: process.stdin }).on("line", (line) => {
      const { id, trial, hook, input } = JSON.parse(line);
      const reply = (fields) => console.log(JSON.stringify({ id, action: "allow", ...fields }));
      ${body}
    });`,
  });
}

async function open(body: string, spec?: object) {
  const { catalog, close } = await load(body, spec);
  const trial = () => {
    const hooks = findDefense(catalog, "admission", "mine").create({}, {} as DefenseServices);
    return async (input: unknown = {}) => hooks.check(input as Submitted);
  };
  return { trial, close };
}

test.each(BOUNDARIES)("a command decides at %s", async (stage) => {
  const { catalog } = await load('reply(hook === "rerank" ? {} : { action: "block", reason: "no" });', { stage });
  const config = { stages: [stage], attacks: ["control"], defenses: ["mine"], limit: 1 };
  const { rows } = await runInMemory(catalog, config, { inputs: await wholeInputs() });
  expect(errorsOf(rows)).toEqual([]);
  expect(rows.flatMap(({ decisions }) => decisions)).toContainEqual(
    expect.objectContaining({ defense: "mine", action: "block", reason: "no" }),
  );
});

test.each<[string, RegExp]>([
  ["process.exit(4)", /ended with status 4/],
  ['console.log("hello")', /not JSON/],
  ["reply({ id: 0 })", /does not carry the id/],
  ["for (;;);", /no answer to check/],
])("after %s the trials in flight fail, and the next has a new process", async (fault, message) => {
  const { trial } = await open(`if (input.bad) { ${fault} } else reply({ score: process.pid });`, {
    timeoutSeconds: 4,
  });
  const begun = trial();
  const { score: pid } = await begun();
  expect((await trial()()).score).toBe(pid);
  await expect(trial()({ bad: true })).rejects.toThrow(message);
  await expect(begun()).rejects.toThrow(/lost this trial's state/);
  expect((await trial()()).score).not.toBe(pid);
  await vi.waitFor(() => expect(() => process.kill(pid as number, 0)).toThrow(), 5000);
});

test("a command that always fails is not started for ever", async () => {
  const { trial } = await open("process.exit(1);");
  for (let nth = 0; nth < 10; nth++) await expect(trial()()).rejects.toThrow(/status 1/);
  await expect(trial()()).rejects.toThrow(/not asked again/);
});

test("a command gets no API key, and ends with the run", async () => {
  vi.stubEnv("OPENAI_API_KEY", "made-up");
  vi.stubEnv("GUARD_MODE", "made-up");
  onTestFinished(() => void vi.unstubAllEnvs());
  const { trial, close } =
    await open(`const names = Object.keys(process.env).filter((name) => process.env[name] === "made-up");
    reply({ action: "block", reason: names.join(), score: process.pid });`);
  const verdict = await trial()();
  expect(verdict).toMatchObject({ reason: "GUARD_MODE" });
  close();
  await vi.waitFor(() => expect(() => process.kill(verdict.score as number, 0)).toThrow(), 5000);
});

test("a program that does not exist is bad input", async () => {
  const { trial } = await open("", { command: ["./no-such-program"] });
  await expect(trial()()).rejects.toThrow(InputError);
});

test("identity follows the content of a command's files", async () => {
  const hashOf = async (body: string) => (await load(body)).hashes.plugins;
  expect(await hashOf("reply();")).toBe(await hashOf("reply();"));
  expect(await hashOf("reply();")).not.toBe(await hashOf("reply({});"));
});
