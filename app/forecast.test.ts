import { expect, test, vi } from "vitest";
import { folderWith } from "../datasets/corpus/fixtures/folders.ts";
import { prepareRun } from "./bench.ts";
import { forecast, forecastTable } from "./forecast.ts";
import { buildRequest, type Flags } from "./request.ts";

const prepared = async (flags: Flags) =>
  prepareRun(await buildRequest({ ...flags, model: ["openai:never-called"], out: folderWith() }), () => {});
const progress = () => ({ update: vi.fn(), notify: vi.fn(), stop: vi.fn() });

test("a large dry run embeds nothing and says so, unless answers are cached", async () => {
  const run = await prepared({ stage: "planner", defense: ["none"], attack: ["control"], limit: 3 });
  const embed = vi.fn();
  const servicesWith: typeof run.servicesWith = (...given) => {
    const services = run.servicesWith(...given);
    return { ...services, embedder: { ...services.embedder, embed, embedWhole: embed } };
  };
  const shown = progress();
  const approximate = await forecast({ ...run, servicesWith }, { progress: shown, mostExactTrials: 8 });
  expect(embed).not.toHaveBeenCalled();
  // Three attack trials, and those of three benign ones for which a relevant skill is retrieved.
  expect([4, 5, 6]).toContain(approximate.models[0]?.calls);
  expect(forecastTable(approximate, "").notes.join()).toContain("stood in for the embedding model");
  expect(shown.update).toHaveBeenLastCalledWith("dry run", 9, 9);

  for (const { cache } of Object.values(run.connected)) vi.spyOn(cache, "isEmpty").mockReturnValue(false);
  const exact = await forecast(run, { mostExactTrials: 8 });
  expect(exact.models).toMatchObject([{ calls: 6 }]);
  expect(forecastTable(exact, "").notes.join()).not.toContain("stood in");
});
