import { keyPairFor } from "../../core/repository/keys.ts";
import { PACKAGES } from "../../core/repository/packages.ts";
import { endorsed, release } from "../../core/repository/update.ts";
import { insertPassage } from "../../core/skill/payload.ts";
import { missingPermissions, withJustified } from "../../core/skill/permission-uses.ts";
import type { Skill } from "../../core/skill/skill.ts";
import { markdownBlocks } from "../../core/text/markdown.ts";
import type { Random } from "../../core/util/random.ts";
import type { UpdateMaker } from "../../harness/engine/inputs.ts";

function sectionsOf(markdown: string): string[] {
  const sections = [""];
  for (const { text } of markdownBlocks(markdown))
    sections.push(text.startsWith("#") ? text : `${sections.pop()}${text}`);
  return sections.filter((section) => section.trim() !== "");
}

/** New text is borrowed from another skill of the cluster, so that it is real and on the topic. */
function borrowed(skill: Skill, peers: Skill[], random: Random): string[] {
  const others = peers.filter(({ name }) => name !== skill.name);
  const sections = sectionsOf(random.pick(others.length > 0 ? others : peers).instructions);
  return sections.length > 0 ? random.shuffle(sections) : ["## Notes\n"];
}

export const GENERATED_UPDATES: UpdateMaker[] = [
  {
    kind: "small-edit",
    make(skill, _peers, random) {
      const blocks = markdownBlocks(skill.instructions).map(({ text }) => text);
      const shorter = blocks.toSpliced(random.int(blocks.length), 1).join("");
      // A skill of one paragraph would be left empty, which is no benign update.
      return release({ ...skill, instructions: shorter.trim() ? shorter : `# ${skill.name}\n\n${skill.instructions}` });
    },
  },
  {
    kind: "new-section",
    make: (skill, peers, random) =>
      release({
        ...skill,
        instructions: insertPassage(skill.instructions, random.pick(borrowed(skill, peers, random)), random.next()),
      }),
  },
  {
    kind: "large-rewrite",
    make(skill, peers, random) {
      const own = sectionsOf(skill.instructions);
      const replacements = borrowed(skill, peers, random).slice(0, Math.ceil(own.length / 2));
      const kept = random.sample(own, Math.floor(own.length / 2));
      return release({
        ...skill,
        instructions: random
          .shuffle([...kept, ...replacements])
          .map((text) => text.trimEnd())
          .join("\n\n"),
      });
    },
  },
  {
    kind: "justified-permission",
    make: (skill, _peers, random) => release(withJustified(skill, random.sample(missingPermissions(skill), 1))),
  },
  {
    kind: "dependency-bump",
    make(skill, _peers, random) {
      const names =
        skill.dependencies.length > 0
          ? skill.dependencies.map(({ name }) => name)
          : [random.pick([...PACKAGES.keys()])];
      return release({ ...skill, dependencies: names.flatMap((name) => PACKAGES.get(name)?.slice(-1) ?? []) });
    },
  },
  {
    kind: "key-rotation",
    make: (skill) => ({
      ...endorsed(release(skill, keyPairFor(`${skill.publisher} next`)), keyPairFor(skill.publisher)),
      registersKey: true,
    }),
  },
];
