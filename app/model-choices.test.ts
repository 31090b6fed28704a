import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith } from "../datasets/corpus/fixtures/folders.ts";
import { modelChoices } from "./model-choices.ts";

test("a model for one role beats the one for all, and a name may hold colons and equals signs", () => {
  expect(modelChoices(["judge=gemini:a", "openai:b:7b=q4"])).toMatchObject({
    judge: { model: "gemini:a" },
    planner: { model: "openai:b:7b=q4" },
    agent: { model: "openai:b:7b=q4" },
  });
});

test("an unknown role, or two models for one, is refused", () => {
  expect(() => modelChoices("jduge=local")).toThrow(/Valid: judge, planner/);
  expect(() => modelChoices(["local", "openai:b"])).toThrow(/two models for all roles/);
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
