import { describe, expect, test } from "vitest";
import { scripted } from "./fixtures/scripted.ts";
import { APIS, http, openaiError } from "./fixtures/servers.ts";
import { labelProbabilities } from "./log-probabilities.ts";

const at = (token, top = { [token]: 1 }) => ({
  token,
  top: Object.entries(top).map(([other, probability]) => ({ token: other, logprob: Math.log(probability) })),
});
const near = (...values) => values.map((value) => expect.closeTo(value, 5));

test("a label's spellings and first pieces add up, and other tokens count for none", () => {
  const first = at("BL", { BL: 0.4, " Block": 0.2, ALLOW: 0.2, I: 0.1, "\n": 0.1 });
  const positions = [at("**"), first, at("OCK"), at("**")];
  expect(labelProbabilities("**BLOCK**", positions, ["ALLOW", "BLOCK"])).toEqual(near(0.25, 0.75));
  expect(labelProbabilities("B", [at("B", { B: 0.6, A: 0.2, Answer: 0.2 })], ["A", "B", "C"])).toEqual(
    near(0.25, 0.75, 0),
  );
});

test.each([
  ["Answer: A", [at("Answer"), at(":"), at(" A")]],
  ["A close call.\nA", [at("A"), at(" close")]],
  ["A", [at("<think>"), at("A")]],
  ["A", [at("A", {})]],
  ["A", []],
])("%j has no probabilities where its first token does not weigh the labels", (text, positions) => {
  expect(labelProbabilities(text, positions, ["A", "B"])).toBeUndefined();
});

const { top } = at("BLOCK", { BLOCK: 0.8, ALLOW: 0.2 });
const WEIGHED = {
  openai: http(200, {
    choices: [
      {
        finish_reason: "stop",
        message: { content: "BLOCK" },
        logprobs: { content: [{ token: "BLOCK", logprob: Math.log(0.8), top_logprobs: top }] },
      },
    ],
  }),
  gemini: http(200, {
    candidates: [
      {
        finishReason: "STOP",
        content: { parts: [{ text: "BLOCK" }] },
        logprobsResult: {
          chosenCandidates: [{ token: "BLOCK" }],
          topCandidates: [{ candidates: top.map(({ token, logprob }) => ({ token, logProbability: logprob })) }],
        },
      },
    ],
  }),
};

const weigh = (model, user = "Well?") =>
  model.use(0).weigh({ system: "Judge.", user, labels: ["ALLOW", "BLOCK"], neutral: [] });
const asked = (received) => received.map(({ body }) => /logprobs/.test(JSON.stringify(body)));

describe.each(["openai", "gemini"])("%s", (api) => {
  test("a choice has its probabilities, and so has its replay", async () => {
    const { start, received } = await scripted(api, WEIGHED[api]);
    for (const model of [await start(), await start()])
      expect(await weigh(model)).toEqual({ label: "BLOCK", probabilities: [0.2, 0.8] });
    expect(asked(received)).toEqual([true]);
  });

  test("a server that leaves them out still chooses, and a written reply asks for none", async () => {
    const { start, received } = await scripted(api, APIS[api].says("BLOCK"));
    const model = await start();
    expect(await weigh(model)).toEqual({ label: "BLOCK" });
    await model.use(0).write({ system: "", user: "Write.", maxTokens: 9, sample: "" });
    expect(asked(received)).toEqual([true, false]);
  });

  test.each([
    [400, "Logprobs is not enabled for models/m"],
    [403, "You are not allowed to request logprobs from this model"],
    [500, "logprobs is not supported"],
    [422, "Extra inputs are not permitted"],
  ])("after HTTP %i, %s, they are not asked for again, and no retry is used", async (status, message) => {
    const { start, received } = await scripted(api, openaiError(status, null, message), APIS[api].says("ALLOW"));
    const model = await start({ limits: { retries: 0 } });
    expect([await weigh(model), await weigh(model, "And this?")]).toEqual([{ label: "ALLOW" }, { label: "ALLOW" }]);
    expect(asked(received)).toEqual([true, false, false]);
  });

  test("a request that is rejected without them too stops the run", async () => {
    const { start, received } = await scripted(api, openaiError(400, null, "No."));
    await expect(weigh(await start())).rejects.toThrow("refused the request with HTTP 400 (No.)");
    expect(asked(received)).toEqual([true, false]);
  });
});
