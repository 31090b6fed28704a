import { z } from "zod";
import { PERMISSIONS } from "./skill.ts";

const text = z.string();
const texts = z.array(text);

export const fileShape = z.object({ path: text, encoding: z.enum(["utf8", "base64"]), content: text });
export const dependencyShape = z.object({ name: text, version: text, source: text, integrity: text });
export const skillShape = z.object({
  name: text,
  description: text,
  tags: texts,
  instructions: text,
  files: z.array(fileShape),
  permissions: z.array(z.enum(PERMISSIONS)),
  tools: texts,
  publisher: text,
  version: text,
  dependencies: z.array(dependencyShape),
});
