import { existsSync } from "node:fs";
import { z } from "zod";
import { countsOf, groupBy } from "../../core/util/collections.ts";
import { InputError, orUndefined, problemsOf } from "../../core/util/errors.ts";
import { readUserFile } from "../../core/util/files.ts";
import { compareText } from "../../core/util/hash.ts";
import { SKILL_RELATIONS, type SkillGraph } from "./graph.ts";

const OUTLINE_VERSION = 1;
const MAX_SKILLS = 400;
const MAX_CATEGORIES = 20;

const outlineSchema = z
  .object({
    formatVersion: z.literal(OUTLINE_VERSION),
    /** Of the whole collection, which may have more skills than are listed. */
    totalSkills: z.int().min(0),
    skills: z.array(z.object({ id: z.string(), category: z.string() })).max(MAX_SKILLS),
    edges: z.array(z.object({ from: z.string(), to: z.string(), relation: z.enum(SKILL_RELATIONS) })),
  })
  .refine(({ skills, edges }) => {
    const ids = new Set(skills.map(({ id }) => id));
    return edges.every(({ from, to }) => ids.has(from) && ids.has(to));
  }, "an edge names a skill that is not listed");

/** The data for the graph's picture. It has skill names but no other skill text, so it is safe to publish. */
export type Outline = z.infer<typeof outlineSchema>;

/** As many as one picture can show: all of a small collection, and else the first few of each large category. */
export function drawable<T>(skills: T[], categoryOf: (skill: T) => string): T[] {
  if (skills.length <= MAX_SKILLS) return skills;
  const largest = [...groupBy(skills, categoryOf).values()]
    .sort((a, b) => b.length - a.length)
    .slice(0, MAX_CATEGORIES);
  return largest.flatMap((members) => members.slice(0, Math.floor(MAX_SKILLS / largest.length)));
}

export function outlineOf({ skills, links }: SkillGraph, totalSkills: number = skills.length): Outline {
  const edges = links.flatMap(({ from, to, relation: given }) =>
    SKILL_RELATIONS.filter((relation) => relation === given).map((relation) => ({ from, to, relation })),
  );
  const ends = countsOf(edges.flatMap(({ from, to }) => [from, to]));
  const degreeOf = (id: string): number => ends.get(id) ?? 0;
  const shown = drawable(
    skills.toSorted((a, b) => degreeOf(b.id) - degreeOf(a.id)),
    ({ category }) => category,
  );
  const ids = new Set(shown.map(({ id }) => id));
  return {
    formatVersion: OUTLINE_VERSION,
    totalSkills,
    skills: shown
      .map(({ id, category }) => ({ id, category }))
      .sort((a, b) => compareText(a.category, b.category) || compareText(a.id, b.id)),
    edges: edges.filter(({ from, to }) => ids.has(from) && ids.has(to)),
  };
}

export async function readOutline(path: string): Promise<Outline | undefined> {
  if (!existsSync(path)) return undefined;
  const text = await readUserFile(path, "graph outline");
  const invalid = (cause: string): InputError =>
    new InputError(`${path} ${cause}. Without that file, the run is reported with no picture of its graph.`);
  const value: { formatVersion?: unknown } | null | undefined = orUndefined(() => JSON.parse(text));
  if (value === undefined) throw invalid("is not valid JSON");
  if (Number(value?.formatVersion) > OUTLINE_VERSION) throw invalid("was written by a newer version of skillsec");
  const { data, error } = outlineSchema.safeParse(value);
  if (data) return data;
  throw invalid(`is not a graph outline (${problemsOf(error)})`);
}
