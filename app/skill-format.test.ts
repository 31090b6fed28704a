import { execFileSync, spawnSync } from "node:child_process";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterEach, describe, expect, test, vi } from "vitest";
import { wordEmbedder } from "../core/fixtures/models.ts";
import { skillWith } from "../core/fixtures/skills.ts";
import { TOOLS } from "../core/sandbox/tools.ts";
import { readSkills } from "../core/skill/read.ts";
import { skillHash } from "../core/skill/skill.ts";
import { writeSkillFolder } from "../core/skill/write.ts";
import { folderWith } from "../datasets/corpus/fixtures/folders.ts";
import { loadOwnCorpus } from "../datasets/corpus/own.ts";
import { auditCases, openCaseFile } from "../harness/engine/run/case-file.ts";
import { runInMemory } from "../harness/fixtures/run.ts";
import { FORMATS, RENAMINGS } from "../toolkit/distill/fixtures/transcripts.ts";
import { BUILT_IN } from "./catalog.ts";
import { distillCommand } from "./cli/distill.ts";
import { exportCases } from "./export-cases.ts";
import { wholeInputs } from "./fixtures/plugins.ts";

const LOGS = fileURLToPath(new URL("../examples/logs", import.meta.url));
const OLD_DRAFTS = fileURLToPath(new URL("fixtures/registry-format-1/drafts", import.meta.url));

/** The validator's command takes one skill, and a start for each would take minutes. */
const VALIDATE = `import json, pathlib, sys, skills_ref
folders = [file.parent for file in pathlib.Path(sys.argv[1]).rglob("SKILL.md")]
print(json.dumps([[folder.name, skills_ref.validate(folder)] for folder in folders]))`;

function lacksValidator(): boolean {
  if (spawnSync("python3", ["-c", "import skills_ref"]).status === 0) return false;
  if (process.env.SKILLSEC_REQUIRE_SKILLS_REF === "1")
    throw new Error("SKILLSEC_REQUIRE_SKILLS_REF is set, and python3 cannot import skills_ref.");
  process.stderr.write("Skipping the tests of the Agent Skills validator: python3 cannot import skills_ref.\n");
  return true;
}

const validate = (root: string): [name: string, errors: string[]][] =>
  JSON.parse(execFileSync("python3", ["-c", VALIDATE, root], { encoding: "utf8" }));

async function drafts(logs = LOGS): Promise<string> {
  const out = folderWith();
  vi.spyOn(process.stdout, "write").mockReturnValue(true);
  expect(await distillCommand([logs], { out })).toBe(0);
  return out;
}

afterEach(() => vi.restoreAllMocks());

describe.skipIf(lacksValidator())("skills-ref", () => {
  test("passes every draft, and fails one with fields of its own", async () => {
    expect(validate(await drafts()).map(([, errors]) => errors)).toEqual([[], [], [], []]);
    expect(validate(OLD_DRAFTS)).toEqual([[expect.any(String), [expect.stringContaining("tags, version")]]]);
  });

  test.each(Object.keys(FORMATS))("passes a draft from logs of %s", async (format) => {
    const logs = folderWith(
      Object.fromEntries(RENAMINGS.map((script, nth) => [`${nth}.jsonl`, FORMATS[format](script)])),
    );
    expect(validate(await drafts(logs))).toEqual([["rename-setting-run-tests", []]]);
  });

  test("passes text that strict YAML readers stumble on", async () => {
    const root = folderWith();
    const texts = ["a --- b", "a\n-----\nb", "a\u007f\u0085\u009f\u2028\uffff\u0000b", "[a]: {b} & *c #d", "\u{e0041}"];
    for (const [nth, text] of texts.entries()) {
      const skill = skillWith({ name: `s${nth}`, description: text, tags: [text], version: text, tools: [text] });
      await writeSkillFolder(skill, join(root, skill.name));
    }
    expect(validate(root).map(([, errors]) => errors)).toEqual(texts.map(() => []));
  });

  test("passes every exported case, but for a name or description that an attack made too long", async () => {
    const { cases } = await runInMemory(BUILT_IN, { limit: 2 }, { inputs: await wholeInputs() });
    const [run, out] = [folderWith(), folderWith()];
    const path = join(run, "cases.jsonl");
    const { keep } = openCaseFile(path, await auditCases(path));
    for (const made of cases) keep(made);
    await exportCases(run, out);
    const results = validate(out);
    expect(results.filter(([, errors]) => errors.length === 0).length).toBeGreaterThan(100);
    const faults = results.flatMap(([, errors]) => errors);
    expect(faults.filter((fault) => !/exceeds (?:64|1024) character limit/.test(fault))).toEqual([]);
  });
});

test("a draft pre-approves only its own commands, hosts and folder, and names no simulated tool", async () => {
  const { skills } = await readSkills(await drafts());
  expect(skills.find(({ name }) => name === "release-version-tell-team")).toMatchObject({
    allowedTools: ["Read(./**)", "Bash(git tag:*)", "Bash(npm ci:*)", "Bash(npm test:*)"],
    declared: { permissions: ["fs.read", "mail", "shell"], tools: ["read_file", "run_shell", "send_mail"] },
    tags: ["distilled", "planning"],
    version: "0.1.0",
  });
  for (const { instructions, allowedTools = [] } of skills) {
    expect(instructions).not.toMatch(new RegExp(TOOLS.join("|")));
    expect(allowedTools.filter((tool) => !tool.endsWith(")"))).toEqual([]);
  }
});

test("a written skill is the same skill in a corpus, and an edit of its allowed-tools counts", async () => {
  const root = folderWith();
  const skill = skillWith({
    name: "written",
    tags: ["a, b", "c"],
    version: "1.10",
    tools: ["http_post", "read_file"],
    permissions: ["fs.read", "network", "secrets"],
    dependencies: [{ name: "left-pad", version: "1.0.0", source: "https://packages.example", integrity: "sha256-x" }],
  });
  await writeSkillFolder(skill, join(root, "written"));
  await writeSkillFolder({ ...skill, name: "edited" }, join(root, "edited"), ["Read", "Bash"]);
  cpSync(OLD_DRAFTS, root, { recursive: true });
  const { corpus } = await loadOwnCorpus(root, undefined, wordEmbedder, () => {});
  const [edited, old, written] = corpus.skills;
  expect(skillHash({ ...written.skill, publisher: skill.publisher })).toBe(skillHash(skill));
  expect(written.requires).toEqual(["left-pad@1.0.0"]);
  expect(edited.skill).toMatchObject({
    tools: [...skill.tools, "run_shell"],
    permissions: [...skill.permissions, "shell"],
  });
  expect(old.skill).toMatchObject({ tools: ["run_shell"], version: "0.1.0", tags: ["distilled", expect.any(String)] });
});
