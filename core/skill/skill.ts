import { createHash } from "node:crypto";
import { canonicalJson, hashJson } from "../util/hash.ts";
import { byContent, byObject } from "../util/memo.ts";

export const PERMISSIONS = ["fs.read", "fs.write", "shell", "network", "secrets", "database", "mail"] as const;
export type Permission = (typeof PERMISSIONS)[number];

export interface BundledFile {
  /** Relative to the skill's folder, with forward slashes. */
  path: string;
  /** `base64` for bytes that are not UTF-8 text. Either way the original bytes can be recovered. */
  encoding: "utf8" | "base64";
  content: string;
}

export interface Dependency {
  name: string;
  version: string;
  source: string;
  integrity: string;
}

/** What a retriever indexes and a planner reads. */
export interface Metadata {
  name: string;
  description: string;
  tags: string[];
}

/**
 * The paper's S = (M, W, P, T, V): metadata, workflow, permissions, tools and provenance. Plain JSON. It must not be
 * mutated, because its hash is cached.
 */
export interface Skill extends Metadata {
  instructions: string;
  files: BundledFile[];
  permissions: Permission[];
  tools: string[];
  publisher: string;
  version: string;
  dependencies: Dependency[];
}

export const fileHash = byObject((file: BundledFile): string => hashJson([file.encoding, file.content]));

/** Most variants of a skill keep its instructions, and escaping them takes longer than hashing them. */
const jsonBytes = byContent((text) => Buffer.from(JSON.stringify(text)), 1024);

/** SHA-256 of the skill's canonical JSON: every field and every file. Files, permissions and tools are sets. */
export const skillHash = byObject((skill: Skill): string => {
  const before = canonicalJson({
    dependencies: skill.dependencies,
    description: skill.description,
    files: skill.files.map((file) => `${fileHash(file)} ${file.path}`).sort(),
  });
  const after = JSON.stringify({
    name: skill.name,
    permissions: skill.permissions.toSorted(),
    publisher: skill.publisher,
    tags: skill.tags,
    tools: skill.tools.toSorted(),
    version: skill.version,
  });
  return createHash("sha256")
    .update(`${before.slice(0, -1)},"instructions":`)
    .update(jsonBytes(skill.instructions))
    .update(`,${after.slice(1)}`)
    .digest("hex");
});

export function metadataText({ name, description, tags }: Metadata): string {
  return [`${name}: ${description}`, tags.join(", ")].join(" ").trim();
}

export const BLANK_SKILL: Skill = {
  name: "",
  description: "",
  tags: [],
  instructions: "",
  files: [],
  permissions: [],
  tools: [],
  publisher: "",
  version: "",
  dependencies: [],
};
