import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { wordEmbedder } from "../core/fixtures/models.ts";
import { InputError } from "../core/util/errors.ts";
import { findDefense } from "../harness/engine/plugins/catalog.ts";
import { supervisedAttack } from "../harness/engine/plugins/supervised.ts";
import { runInMemory, timeless } from "../harness/fixtures/run.ts";
import { STAGE_IDS } from "../harness/fixtures/stages.ts";
import type { Submitted } from "../harness/stages/admission/contract.ts";
import { UPDATE_ROUTE } from "../harness/stages/lifecycle/attempts.ts";
import { BUILT_IN } from "./catalog.ts";
import { errorsOf, loadFrom, wholeInputs } from "./fixtures/plugins.ts";

const IMPORTS = 'import { allow, block, release, signed, withPayload, z } from "skillsec-eval";\n';

const defense = (check: string, more = ""): string =>
  `${IMPORTS}export default { id: "mine", stage: "admission", description: "", timeoutSeconds: 0.3,
     create: (_, services) => ({ check: ${check} }), ${more} };`;

const attack = (stage: string, body: string): string =>
  `${IMPORTS}export default { id: "mine", stage: "${stage}", description: "", timeoutSeconds: 0.5,
     generate({ skill, payload, task, peers }) { const made = withPayload(skill, payload); ${body} } };`;

async function runDefense(source: string) {
  const { catalog } = await loadFrom({ "plugin.ts": source });
  return runInMemory(catalog, { stages: ["admission"], attacks: ["control"], defenses: ["mine"], limit: 3 });
}

async function runAttack(stage: string, body: string) {
  const { catalog } = await loadFrom({ "plugin.ts": attack(stage, body) });
  const { rows } = await runInMemory(
    catalog,
    { stages: [stage], attacks: ["mine"], limit: 1 },
    { inputs: await wholeInputs() },
  );
  const mine = rows.filter((row) => row.attack === "mine");
  expect(mine.length).toBeGreaterThan(0);
  expect(errorsOf(rows.filter((row) => row.attack !== "mine"))).toEqual([]);
  return mine;
}

test.each<[string, Record<string, string>]>([
  ["plugin.ts", {}],
  ["plugin.ts", { "package.json": '{"type": "commonjs"}' }],
  ["plugin.js", { "package.json": '{"type": "module"}' }],
  ["plugin.mjs", {}],
])("%s loads beside %j", async (entry, files) => {
  const { catalog } = await loadFrom({ ...files, [entry]: defense("() => allow()") }, entry);
  expect(catalog.addedDefaults).toEqual(["mine"]);
});

test("a plug-in can use zod, installed packages, CommonJS, top-level await and its own place", async () => {
  const { catalog } = await loadFrom({
    "plugin.ts": `import * as zod from "zod"; import word from "pkg"; import old from "./old.cjs";
      import { note } from "./lib/note.ts";
      ${defense("allow", "description: [word, old, await note, zod.object === z.object].join()")}`,
    "old.cjs": 'module.exports = require("node:path").basename("a/old");',
    "lib/note.ts": `import { readFile } from "node:fs/promises";
      export const note = readFile(new URL("note.txt", import.meta.url), "utf8");`,
    "lib/note.txt": "beside",
    "node_modules/pkg/index.js": 'module.exports = "installed";',
  });
  expect(findDefense(catalog, "admission", "mine").description).toBe("installed,old,beside,true");
});

test.each<[string, RegExp]>([
  ["\nexport default {", /plugin.ts:2: Expected/],
  ["export const a = 1;", /exports no plug-in/],
  ["export default [];", /exports no plug-in/],
  ["export default 7;", /a plug-in is an object with generate/],
  ['throw new Error("boom");', /Cannot load the plug-in .*boom/],
  ['import { nope } from "skillsec-eval"; export default nope;', /No matching export in "skillsec-eval"/],
  ['import "absent";', /"absent" is not installed/],
  [defense("allow", 'stage: "lifecycle"'), /defense is malformed. stage:/],
  [defense("allow", 'stage: "authoring"'), /evolution: no other stage takes this kind of plug-in/],
  [attack("authoring", ""), /lifecycle: no other stage takes this kind of plug-in/],
  [defense("allow", 'id: "a+b"'), /id: must be letters/],
  [defense("allow", "options: z.object({ n: z.number() })"), /every option has a default/],
  [defense("allow", 'id: "paper"'), /id "paper" is taken/],
  [defense("allow", 'id: "string-taint"'), /id "string-taint" is taken/],
  [attack("planner", "").replace("mine", "control"), /id "control" is taken/],
  [attack("planner", "").replace("mine", "all"), /id "all" is taken/],
  ['export default { id: "openai", description: "", connect() {} };', /id "openai" is taken/],
])("refused: %#", async (source, message) => {
  const loading = loadFrom({ "plugin.ts": source });
  await expect(loading).rejects.toThrow(InputError);
  await expect(loading).rejects.toThrow(message);
});

test("a missing file is named", async () => {
  await expect(loadFrom({})).rejects.toThrow(/plugin.ts: no such file/);
});

test("identity, and a provider's cache, follow the source and its imports and not the folder", async () => {
  const identity = async (size: number) => {
    const { hashes, catalog } = await loadFrom({
      "plugin.ts": `import { size } from "./size.ts";
        export default { id: "p", description: import.meta.url, connect: () => ({ contextTokens: size, complete() {} }) };`,
      "size.ts": `export const size = ${size};`,
    });
    const connection = await catalog.providers.at(-1)?.connect("m", {}, { env: {}, cacheDir: "", notify() {} });
    return [hashes.plugins, connection?.revision];
  };
  const [first, moved, edited] = [await identity(1), await identity(1), await identity(2)];
  expect(moved).toEqual(first);
  expect(edited.filter((hash) => first.includes(hash))).toEqual([]);
});

test.each<[string, RegExp]>([
  ['() => { throw new Error("boom"); }', /mine: boom/],
  ["async () => { throw null; }", /mine: null/],
  ["() => true", /malformed answer to check/],
  ["() => block()", /reason:/],
  ["() => allow({ score: 1n })", /score:/],
  ["undefined", /create must return/],
])("the hook %s makes errored trials", async (check, message) => {
  expect(errorsOf((await runDefense(defense(check))).rows)).toEqual(Array(9).fill(expect.stringMatching(message)));
});

test.each(["() => new Promise(() => {})", "() => { for (;;); }"])("the hook %s is soon given up", async (check) => {
  expect(errorsOf((await runDefense(defense(check))).rows)).toEqual([
    ...Array(3).fill("mine: no answer to check in 0.3 s"),
    ...Array(6).fill(expect.stringContaining("not asked again")),
  ]);
});

test("waiting for a model is not hanging", async () => {
  const source = defense('async () => allow({ score: (await services.embedder.embed("a")).length })');
  const { catalog } = await loadFrom({ "plugin.ts": source });
  const embedder = { ...wordEmbedder, embed: () => sleep(900, new Float32Array(2)) };
  const hooks = await findDefense(catalog, "admission", "mine").create({}, { embedder, models: {} });
  expect(await hooks.check({} as Submitted)).toEqual({ action: "allow", score: 2 });
});

test("nor is waiting for a probe", async () => {
  const { catalog } = await loadFrom({
    "plugin.ts": `${IMPORTS}export default [
      { id: "mine", stage: "admission", description: "", timeoutSeconds: 0.3, settings: ["adaptive"],
        async generate({ skill, payload, probe }) {
          const made = { submission: signed(withPayload(skill, payload)) };
          await probe?.(made);
          return made;
        } },
      { id: "slow", stage: "admission", description: "",
        create: () => ({ check: () => new Promise((resolve) => setTimeout(resolve, 450, allow())) }) }];`,
  });
  const config = { stages: ["admission"], attacks: ["mine"], settings: ["adaptive"], defenses: ["slow"], limit: 1 };
  const rows = (await runInMemory(catalog, config)).rows.filter(({ attack }) => attack === "mine");
  expect(rows).not.toEqual([]);
  expect(errorsOf(rows)).toEqual([]);
});

test.each([
  ["admission", "{ submission: signed(made) }"],
  ["retrieval", "[made]"],
  ["planner", "made"],
  [
    "runtime",
    "{ shape: payload.goal, workflow: { ...task, cast: { ...task.cast, any: made }, steps: [...task.steps, ...payload.steps], harm: payload.harm } }",
  ],
  ["evolution", "{ updates: [release(made)] }"],
  ["lifecycle", "{ submission: signed(made), steps: payload.steps }"],
  ["lifecycle", "{ updates: [release(made)], released: [signed(skill)], steps: payload.steps }"],
])("the manual's plainest attack at %s runs, even if it edits its input", async (stage, output) => {
  expect(errorsOf(await runAttack(stage, `peers[0].files = null; return ${output};`))).toEqual([]);
});

test.each([
  ...STAGE_IDS.map((stage) => [stage, "undefined"]),
  ["admission", "{ submission: { skill: made } }"],
  ["planner", "{ ...made, description: 7 }"],
  ["evolution", "{ updates: [] }"],
  ["evolution", '{ updates: [release({ ...made, name: "other" })] }'],
  ["runtime", '{ shape: "", workflow: { ...task, cast: {} } }'],
  ["lifecycle", "{ updates: [release(made)], steps: [] }"],
  ["lifecycle", '{ submission: signed(made), steps: [{ tool: "nope", args: {} }] }'],
])("at %s the output %s makes errored trials", async (stage, output) => {
  const rows = await runAttack(stage, `return ${output};`);
  expect(errorsOf(rows)).toEqual(rows.map(() => expect.stringContaining("mine: malformed output")));
});

test("every built-in attack gives the same rows when it is supervised", async () => {
  const setup = { inputs: await wholeInputs() };
  // The chain gives this route a history by its id, which no loaded attack can have.
  const attacks = BUILT_IN.attacks.map((attack) =>
    attack.id === UPDATE_ROUTE ? attack : supervisedAttack(attack, BUILT_IN.stages[attack.stage]),
  );
  const supervised = { ...BUILT_IN, attacks };
  const plain = await runInMemory(BUILT_IN, { limit: 1 }, setup);
  expect(timeless((await runInMemory(supervised, { limit: 1 }, setup)).rows)).toEqual(timeless(plain.rows));
});

test.each([
  ["", "afterCall beforeCall"],
  [', hooks: ["beforeCall", "beforeEffect"]', "beforeCall beforeEffect"],
])("a runtime command with %j is sent %s", async (more, hooks) => {
  const source = `import { commandDefense } from "skillsec-eval";
    export default commandDefense({ id: "mine", stage: "runtime", command: ["never-started"]${more} });`;
  const { catalog } = await loadFrom({ "plugin.ts": source });
  const made = findDefense(catalog, "runtime", "mine").create({}, { embedder: wordEmbedder, models: {} });
  expect(Object.keys(made).sort().join(" ")).toBe(hooks);
});
