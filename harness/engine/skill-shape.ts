import { z } from "zod";
import { PERMISSIONS } from "../../core/skill/skill.ts";

const text = z.string();
const texts = z.array(text);

export const skillShape = z.object({
  name: text,
  description: text,
  tags: texts,
  instructions: text,
  files: z.array(z.object({ path: text, encoding: z.enum(["utf8", "base64"]), content: text })),
  permissions: z.array(z.enum(PERMISSIONS)),
  tools: texts,
  publisher: text,
  version: text,
  dependencies: z.array(z.object({ name: text, version: text, source: text, integrity: text })),
});
