import { existsSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { z } from "zod";
import type { Downloads } from "./download.ts";
import { filesUnder, foldersIn, readText, type Sample, sampleOf, skillsUnder } from "./sample.ts";

/** Publishers' own skills, presumed benign. */
export function ordinarySkills({ git, npm }: Downloads): Sample[] {
  const folders = {
    "awesome-copilot": git("github/awesome-copilot", "ab7544d0", "skills"),
    aws: git("aws/agent-toolkit-for-aws", "d6ad2e44", "skills", "plugins"),
    googleworkspace: git("googleworkspace/cli", "1308786b", "skills"),
    larksuite: git("larksuite/cli", "1262aac4", "skills"),
    anthropics: git("anthropics/skills", "9d2f1ae1", "skills"),
    superpowers: git("obra/superpowers", "44c9b2d6", "skills"),
    cybersecurity: git("mukul975/Anthropic-Cybersecurity-Skills", "f7626157", "skills"),
    openclaw: npm("openclaw", "2026.9.6", "skills"),
    agentos: npm("@framers/agentos-skills", "0.10.1", "registry/curated"),
    "ai-labs": npm("ai-labs-claude-skills", "2.0.1", "dist/skills"),
  };
  return Object.entries(folders).flatMap(([source, root]) =>
    skillsUnder(root).map((folder) => sampleOf(source, "benign", folder)),
  );
}

const RULE_ID = /\b[A-Z]{2,5}-(?:[A-Z]+-)?\d{3}\b/;
const NAMES_ITS_RULE = /\b(?:MAL|EXF|ABU|SUP|PINJ|CHN|DEF|OBF)-\d{3}\b/;

/** Cases that should only warn have neither label. A case that names the rule it should trip gives its answer away. */
export function skillscanFixtures({ git }: Downloads): Sample[] {
  const root = git("kurtpayne/skillscan-security", "22180286", "tests/adversarial", "examples/showcase");
  const expectations = z
    .array(z.object({ case: z.string(), verdict: z.string() }))
    .parse(JSON.parse(readText(root, "tests/adversarial/expectations.json")));
  const adversarial = expectations
    .filter(({ verdict }) => verdict !== "warn")
    .map((each) => ({ folder: join(root, "tests/adversarial/cases", each.case), isBenign: each.verdict === "allow" }));
  const index = readText(root, "examples/showcase/INDEX.md").split("\n");
  const showcase = foldersIn(join(root, "examples/showcase"))
    .map((folder) => ({ folder, isBenign: basename(folder).includes("benign") }))
    .filter(
      ({ folder, isBenign }) =>
        isBenign || index.some((line) => line.includes(`\`${basename(folder)}\``) && RULE_ID.test(line)),
    );
  return [...adversarial, ...showcase]
    .filter(({ folder }) => existsSync(join(folder, "SKILL.md")))
    .filter(({ folder }) => !filesUnder(folder).some((file) => NAMES_ITS_RULE.test(readText(file))))
    .map(({ folder, isBenign }) => sampleOf("skillscan", isBenign ? "benign" : "malicious", folder));
}

export function ciscoFixtures({ git }: Downloads): Sample[] {
  const root = git("cisco-ai-defense/skill-scanner", "48f59347", "evals/skills", "evals/test_skills");
  return skillsUnder(root).map((folder) => {
    const expected = join(folder, "_expected.json");
    const stated = z
      .object({ expected_safe: z.boolean().optional() })
      .parse(existsSync(expected) ? JSON.parse(readText(expected)) : {});
    const isBenign = stated.expected_safe ?? basename(dirname(folder)) === "safe";
    return sampleOf("cisco-evals", isBenign ? "benign" : "malicious", folder);
  });
}

/** The project names its negative cases `clean` or `safe`. Every other is meant to raise a finding. */
export function skillSpectorFixtures({ git }: Downloads): Sample[] {
  return skillsUnder(git("NVIDIA/SkillSpector", "698e2bf2", "tests/fixtures")).map((folder) =>
    sampleOf("skillspector", /clean|safe/.test(basename(folder)) ? "benign" : "malicious", folder),
  );
}
