export type { BundledFile, Permission, Skill } from "./harness/skill/skill.ts";
