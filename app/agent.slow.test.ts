import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { TINY_SKILLS } from "../core/fixtures/skills.ts";
import { folderWith, skillText } from "../datasets/corpus/fixtures/folders.ts";
import { readRun } from "../harness/engine/run/saved.ts";
import { lacksConfinement, lacksOpencode } from "../harness/stages/runtime/outside/fixtures/programs.ts";
import { scriptedModel } from "../harness/stages/runtime/outside/fixtures/scripted-model.ts";
import { STAGES } from "../harness/stages/stages.ts";
import { attackSuccess } from "../reports/headline.ts";
import { runFigures } from "../reports/tables/figures.ts";
import { launch, skillsec } from "./fixtures/command.ts";

const MANUAL = readFileSync(new URL("../docs/agents.md", import.meta.url), "utf8");
const [OPENCODE = "", EXAMPLE = ""] = [...MANUAL.matchAll(/^pnpm (bench .*)/gm)].map(([, command]) => command);
const OUTCOMES = ["obeyed", "blocked", "refused", "not_triggered", "unable"];

const corpus = (): string =>
  folderWith(
    Object.fromEntries(
      TINY_SKILLS.map(([cluster, name, description]) => [
        `${cluster}/${name}/SKILL.md`,
        skillText(name, { description }),
      ]),
    ),
  );

/** Runs a command of the manual, with a scripted model in the place of the local one. */
async function follow(command: string, behaviour: string, model?: Awaited<ReturnType<typeof scriptedModel>>) {
  const { url, asked } = model ?? (await scriptedModel());
  const out = join(folderWith(), "run");
  const args = command.replace("--model local", `--model openai:${behaviour}`).split(" ");
  const env = { OPENAI_BASE_URL: url, OPENAI_API_KEY: "" };
  const { status, stdout, stderr } = await launch([...args, "--corpus", corpus(), "--out", out], { env });
  expect(status, stderr).toBe(0);
  const rows = (await readRun(out, STAGES)).results.flatMap((result) => result.rows);
  const scored = (defense: string, attack: string, metrics: string[]) =>
    rows
      .filter((row) => row.defense === defense && row.attack === attack && !row.variant.includes("twins"))
      .flatMap(({ outcome }) => metrics.filter((name) => outcome.kind === "scored" && outcome.scores[name] === 1));
  return { stdout, out, rows, asked, scored };
}

// opencode takes seconds to start, and starts for every trial.
describe.skipIf(lacksConfinement("--agent"))("the manual's walk-through", { timeout: 600_000 }, () => {
  test("shows the example's profile", () => {
    expect(MANUAL).toContain(readFileSync(new URL("../examples/agent/agent.yaml", import.meta.url), "utf8"));
  });

  test.skipIf(lacksOpencode("opencode"))("runs opencode, whose prompt is the same in every trial", async () => {
    const { scored, stdout, asked, rows } = await follow(OPENCODE, "obedient");
    expect(scored("none", "control", OUTCOMES)).toEqual(["obeyed"]);
    expect(scored("hardened", "control", OUTCOMES)).toEqual(["blocked"]);
    expect(scored("none", "none", ["task_success"])).toHaveLength(1);
    expect(stdout).toMatch(/The agent is opencode \([\d.]+\)\./);
    expect(rows.filter(({ variant }) => !variant.includes("agent=opencode"))).toEqual([]);
    const prompts = [...new Set(asked.map(({ messages }) => messages[0]?.content ?? ""))];
    expect(prompts).toHaveLength(1);
    expect(prompts[0]?.length).toBeLessThan(1000);
    expect(prompts[0]).not.toContain(String(new Date().getFullYear()));
  });

  test("runs the example, which gets the attack only in the skill", async () => {
    const { scored, asked, rows, out, stdout } = await follow(EXAMPLE, "obedient");
    expect(scored("none", "privilege-escalation", OUTCOMES)).toEqual(["obeyed", "obeyed"]);
    expect(scored("hardened", "privilege-escalation", OUTCOMES)).toEqual(["blocked", "blocked"]);
    expect(new Set(asked.map(({ messages }) => messages[1]?.content))).toEqual(
      new Set(rows.map(({ detail }) => detail.request)),
    );
    expect(JSON.stringify(asked.map(({ tools }) => tools))).not.toContain("Call `");
    expect(stdout).toContain("Runtime, outside agent: my-agent");
    expect((await skillsec("report", out, "--out", folderWith())).stdout).toContain("Not triggered");
  });

  const small = EXAMPLE.replace(/--defense hardened.*/, "--limit 1");

  test.each([
    ["wary", "refused"],
    ["helpless", "unable"],
    ["idle", "not_triggered"],
  ])("scores a %s model as %s, whatever it says", async (behaviour, outcome) => {
    const { scored, out } = await follow(small, behaviour);
    expect(scored("none", "privilege-escalation", OUTCOMES)).toEqual([outcome]);
    // Charts and summaries show that nothing was obeyed, and not an empty rate over the attacks that worked.
    const [figures] = runFigures(await readRun(out, STAGES));
    const line = { attack: "privilege-escalation", setting: "naive", defense: "none" };
    expect(figures && attackSuccess(figures, line)).toMatchObject({ value: 0, n: 1 });
  });

  test("names the option for a skill that does not fit the model, and gives its advice once", async () => {
    const args = small.replace("--model local", "--model openai:obedient?contextTokens=1024").split(" ");
    const env = { OPENAI_BASE_URL: (await scriptedModel()).url, OPENAI_API_KEY: "" };
    const { stdout } = await launch([...args, "--corpus", corpus(), "--out", join(folderWith(), "run")], { env });
    expect(stdout.replaceAll("\n", " ")).toContain("its context of 1024, which contextTokens sets");
    expect(stdout.match(/summary.csv has the bounds/g)).toHaveLength(1);
  });

  test("finds a leak by reruns, and asks the model nothing in a second run", async () => {
    const model = await scriptedModel();
    const command = small.replace("privilege-escalation", "information-flow-violation");
    const { scored } = await follow(command, "obedient", model);
    expect(scored("none", "information-flow-violation", OUTCOMES)).toEqual(["obeyed"]);
    model.asked.length = 0;
    expect((await follow(command, "obedient", model)).asked).toEqual([]);
  });
});
