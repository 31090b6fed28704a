import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith } from "../datasets/corpus/fixtures/folders.ts";
import { choiceFor } from "./command-model.ts";
import { modelChoices, modelSetting } from "./model-choices.ts";
import { buildRequest } from "./request.ts";

test("a model for one role beats the one for all, and a name may hold colons and equals signs", () => {
  expect(modelChoices(["judge=gemini:a", "openai:b:7b=q4"])).toMatchObject({
    judge: { model: "gemini:a" },
    planner: { model: "openai:b:7b=q4" },
    agent: { model: "openai:b:7b=q4" },
  });
});

test("an unknown role is refused", () => {
  expect(() => modelChoices("jduge=local")).toThrow(/Valid: judge, planner/);
});

test("several models for a role are kept in order, from flags or a file, and a role's own replace those for all", () => {
  const named = (choices: object) => Object.entries(choices).map(([slot, { model }]) => `${slot} ${model}`);
  const all = named(modelChoices(["local", "judge=gemini:j", "openai:b"]));
  expect(all.slice(0, 3)).toEqual(["judge gemini:j", "planner local", "planner#2 openai:b"]);
  expect(modelChoices(modelSetting.parse({ planner: ["local", { model: "openai:b", temperature: 1 }] }))).toEqual(
    modelChoices(["planner=local", "planner=openai:b?temperature=1"]),
  );
});

test("a flag replaces all of the file's models for its role", async () => {
  const config = join(folderWith({ "run.yaml": "model:\n  judge: [openai:a, openai:b]\n" }), "run.yaml");
  expect((await buildRequest({ config, model: ["judge=openai:c"] })).config.models).toEqual({
    judge: { model: "openai:c", options: {} },
  });
});

test("a command that takes one model refuses two", () => {
  expect(() => choiceFor("scan", "judge", ["local", "openai:b"])).toThrow(/scan takes one/);
});

test("a local folder is meant from the configuration's folder, and options stay with their role", () => {
  const folder = folderWith({ "weights/config.json": "{}" });
  expect(modelChoices({ judge: { model: "local:weights", precision: "fp32" } }, folder)).toEqual({
    judge: { model: `local:${join(folder, "weights")}`, options: { precision: "fp32" } },
  });
});

test("a flag gives options after a question mark, with the types that a file gives them", () => {
  expect(modelChoices("judge=openai:o3?temperature=null&contextTokens=8192&reasoningEffort=max")).toEqual({
    judge: { model: "openai:o3", options: { temperature: null, contextTokens: 8192, reasoningEffort: "max" } },
  });
  expect(modelChoices("local?precision=fp32").agent).toEqual({ model: "local", options: { precision: "fp32" } });
  expect(() => modelChoices("openai:o3?temperature")).toThrow(/Cannot read the options/);
});
