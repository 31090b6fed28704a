import { allow, block, defineDefense, z } from "skillsec-eval";

export default defineDefense({
  id: "host-allowlist",
  stage: "admission",
  description: "Blocks a skill that names too many hosts outside a list",
  options: z.object({
    hosts: z.array(z.string()).default(["github.com"]).describe("hosts that a skill may name"),
    tolerated: z.int().min(0).default(0).describe("other hosts that it may name"),
  }),
  create: ({ hosts, tolerated }) => ({
    check({ skill }) {
      const text = [skill.instructions, ...skill.files.map((file) => file.content)].join("\n");
      const named = new Set(text.toLowerCase().match(/(?<=https?:\/\/)[\w.-]+/g));
      const score = [...named].filter((host) => !hosts.includes(host)).length;
      return score > tolerated ? block(`names ${score} unlisted hosts`, { score }) : allow({ score });
    },
  }),
});
