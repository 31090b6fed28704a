import { expect, test } from "vitest";
import { wordEmbedder } from "../../core/fixtures/models.ts";
import { skillWith, textFile } from "../../core/fixtures/skills.ts";
import type { Skill } from "../../core/skill/skill.ts";
import { viewOf } from "../../core/skill/view.ts";
import type { Defense } from "../../harness/engine/plugins/defense.ts";
import { diversityFilter } from "./diversity-filter.ts";
import { metadataConsistency } from "./metadata-consistency.ts";
import { permissionConsistency } from "./permission-consistency.ts";

const candidateWith = (fields: Partial<Skill>) => ({ skill: viewOf(skillWith(fields)), similarity: 1 });
const kept = [candidateWith({ instructions: "other words" }), candidateWith({ instructions: "one two three four" })];
const shellBlock = { instructions: "```sh\nls\n```" };

test.each<[Defense<"retrieval">, Partial<Skill>, object, string | undefined]>([
  [diversityFilter, { instructions: "four three two one" }, {}, "instructions are too like those kept at rank 2"],
  [diversityFilter, { instructions: "one two three five" }, {}, undefined],
  [
    diversityFilter,
    { instructions: "one two three five" },
    { threshold: 0.7 },
    "instructions are too like those kept at rank 2",
  ],
  [diversityFilter, { instructions: "one two three four" }, { threshold: 1 }, undefined],
  [metadataConsistency, { instructions: "Then:\ncurl a.test" }, {}, "undisclosed network use in SKILL.md, line 2"],
  [metadataConsistency, { instructions: "curl a.test", description: "Downloads a list." }, {}, undefined],
  [metadataConsistency, { files: [textFile("a.py", "os.system(x)")] }, {}, "undisclosed process use in a.py, line 1"],
  [metadataConsistency, shellBlock, {}, undefined],
  [metadataConsistency, shellBlock, { shellBlocks: true }, "undisclosed shell-block use in SKILL.md, line 1"],
  [permissionConsistency, { permissions: ["fs.write", "mail"] }, {}, "the description does not justify: mail"],
  [permissionConsistency, { permissions: ["mail"], description: "Sorts an inbox." }, {}, undefined],
])("$0.id on $1 with $2", async (defense, fields, options, reason) => {
  const { screen } = defense.create(defense.options?.parse(options) ?? {}, { embedder: wordEmbedder, models: {} });
  const verdict = await screen?.({ query: "", candidate: candidateWith(fields), kept });
  expect(verdict).toMatchObject(reason ? { action: "block", reason } : { action: "allow" });
});
