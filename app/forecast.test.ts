import { expect, test, vi } from "vitest";
import { folderWith } from "../datasets/corpus/fixtures/folders.ts";
import { prepareRun } from "./bench.ts";
import { forecast, forecastTable } from "./forecast.ts";
import { buildRequest, type Flags } from "./request.ts";

const prepared = async (flags: Flags) =>
  prepareRun(await buildRequest({ ...flags, model: ["openai:never-called"], out: folderWith() }), () => {});
const progress = () => ({ update: vi.fn(), notify: vi.fn(), stop: vi.fn() });

test("a large dry run embeds nothing, and says that it estimates, unless answers are cached", async () => {
  const run = await prepared({ stage: "planner", defense: ["none"], attack: ["control"], limit: 3 });
  const embed = vi.fn();
  const servicesWith: typeof run.servicesWith = (...given) => {
    const services = run.servicesWith(...given);
    return { ...services, embedder: { ...services.embedder, embed, embedWhole: embed } };
  };
  const shown = progress();
  const approximate = await forecast({ ...run, servicesWith }, { progress: shown, mostExactTrials: 8 });
  expect(embed).not.toHaveBeenCalled();
  expect(approximate.models[0]?.calls).toBeGreaterThanOrEqual(3);
  expect(forecastTable(approximate, "").notes.join()).toContain("stood in for the embedding model");
  expect(shown.update).toHaveBeenLastCalledWith("dry run", 9, 9);

  for (const { cache } of Object.values(run.connected)) vi.spyOn(cache, "isEmpty").mockReturnValue(false);
  const exact = await forecast(run, { mostExactTrials: 8 });
  expect(exact).toEqual(await forecast(run));
  expect(forecastTable(exact, "").notes.join()).not.toContain("stood in");
});

test("a sample's cost is scaled up to that of all the cases", async () => {
  const run = await prepared({ stage: "planner", defense: ["none"], attack: ["control"], limit: 50 });
  const attacks = run.plans.map((plan) => ({ ...plan, units: plan.units.filter(({ task }) => task === "malicious") }));
  const shown = progress();
  const { models } = await forecast({ ...run, plans: attacks }, { progress: shown, mostExactTrials: 0 });
  expect(shown.update).toHaveBeenLastCalledWith("dry run", 20, 20);
  expect(models).toMatchObject([{ calls: 50 }]);
});
