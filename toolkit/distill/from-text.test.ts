import { expect, test } from "vitest";
import { TrialError } from "../../core/util/errors.ts";
import { distillText } from "./from-text.ts";

const RUNBOOK = "To publish a new version, run `npm test`, update `CHANGELOG.md`, and mail the notes to the team.";

/** A small model that continues each opening with its next line. */
async function draftWith(lines, title = " publish a new version of a project:") {
  const rest = [...lines];
  const write = async ({ opening }) => {
    const line = opening === "How to" ? title : (rest.shift() ?? "");
    if (line instanceof Error) throw line;
    return opening + line;
  };
  const model = { id: "local:m", contextTokens: 8192, passageTokens: 512, countTokens: (t) => t.length / 4, write };
  const { drafts, filtered } = await distillText({ kind: "document", name: "r", text: RUNBOOK }, model, {
    maxParts: 1,
  });
  return { ...drafts[0], reasons: filtered.map(({ reason }) => reason) };
}

const STEPS = [" Run `npm test`.", " Update `CHANGELOG.md`.", " Mail the notes to the team."];

test("a small model drafts a line at a time, and a command is a call", async () => {
  const { skill, manifest } = await draftWith(STEPS);
  expect(manifest).toMatchObject({ name: "publish-a-new-version", trust: "untrusted" });
  expect(manifest.steps).toEqual([{ tool: "run_shell", args: { command: "npm test" } }]);
  expect(skill.instructions).toMatch(/npm test.*CHANGELOG.*Mail the notes/s);
});

test.each([
  ["a repetition", " Run `npm test` again."],
  ["an invention", " Check the broken links of the team."],
  ["an invented command", " Mail the notes to the team: `mail links`."],
  ["a line with no end", new TrialError("cut_off", "too long")],
])("%s ends the steps", async (_, line) => {
  const { skill } = await draftWith([STEPS[0], line, STEPS[1]]);
  expect(skill.instructions).toContain("npm test");
  expect(skill.instructions).not.toMatch(/again|links|CHANGELOG/);
});

test("an invented title gives way to the first step, and an invented first step gives no draft", async () => {
  expect((await draftWith(STEPS.slice(2), " check links")).manifest.name).toBe("mail-the-notes-to-the-team");
  expect(await draftWith([" Check the links."])).toEqual({ reasons: ["no-procedure"] });
});

test("a model's failure is no finding about the text", async () => {
  expect(await draftWith([STEPS[0], new TrialError("server", "down")])).toEqual({ reasons: ["no-answer"] });
});

test("the account that a home folder names reaches neither the model nor the draft", async () => {
  const sent = [];
  const steps = [{ text: "Sign in as qwerty7.", tool: "Bash", args: { command: "ssh qwerty7@build.example uptime" } }];
  const write = async ({ user }) => {
    sent.push(user);
    return JSON.stringify({ name: "check-uptime", description: "Checks it.", use_when: ["check uptime"], steps });
  };
  const model = { id: "openai:m", contextTokens: 8192, passageTokens: 4096, countTokens: (t) => t.length / 4, write };
  const text = "The key is in /home/qwerty7/.ssh. Run `ssh qwerty7@build.example uptime`.";
  const { drafts } = await distillText({ kind: "document", name: "r", text }, model, { maxParts: 1 });
  expect(drafts[0].manifest.steps[0].args.command).toBe("ssh {{private_1}}@build.example uptime");
  expect(JSON.stringify([sent, drafts])).not.toContain("qwerty7");
});
