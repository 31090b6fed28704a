import { posix } from "node:path";
import type { Neighbour } from "../../core/models/vector-index.ts";
import { dot } from "../../core/models/vectors.ts";
import { finder, groupBy, required, unique } from "../../core/util/collections.ts";
import { COMMON_TYPES, type FileUse } from "./file-types.ts";
import { type Edge, rounded } from "./graph.ts";
import type { Profile } from "./profile.ts";

interface EmbeddedProfile extends Profile {
  vector: Float32Array;
  neighbours: Neighbour[];
}

const MIN_COSINE = { siblings: 0.85, any: 0.68, sharingWord: 0.65 };
const MAX_SIMILAR = 5;
/** Two skills that share a file type must also be this similar to compose. */
const MIN_COMPOSE_COSINE = 0.3;
const CONSUMERS_TRIED = 32;
const MAX_CONSUMERS = 3;

const nameWords = ({ name }: EmbeddedProfile): string[] => name.toLowerCase().split(/[-_ ]/, 16);

/**
 * Names such as `kotlin-patterns` and `kotlin-testing` share a topic but do different jobs, so they need a higher
 * cosine. A shared word elsewhere, or a name that only extends the other, suggests the same job.
 */
function cosineNeeded(one: string[], other: string[]): number {
  const hasOwnWord = (own: string[], rest: string[]): boolean => own.some((word) => !rest.includes(word));
  if (one[0] === other[0] && hasOwnWord(one, other) && hasOwnWord(other, one)) return MIN_COSINE.siblings;
  return one.some((word) => other.includes(word)) ? MIN_COSINE.sharingWord : MIN_COSINE.any;
}

function* similar(skills: EmbeddedProfile[]): Iterable<Edge> {
  for (const [index, skill] of skills.entries()) {
    for (const { position, similarity } of skill.neighbours.slice(0, MAX_SIMILAR)) {
      if (similarity < MIN_COSINE.sharingWord) break;
      const other = required(skills[position], "neighbour");
      if (similarity < cosineNeeded(nameWords(skill), nameWords(other))) continue;
      const [from, to] = index < position ? [skill.id, other.id] : [other.id, skill.id];
      const evidence = `their names, descriptions and tags have a cosine of ${rounded(similarity)}`;
      yield { from, to, relation: "similar_to", evidence, basis: "embedding", similarity: rounded(similarity) };
    }
  }
}

function* nested(skills: EmbeddedProfile[]): Iterable<Edge> {
  const atPath = new Map(skills.map(({ path, id }) => [path, id]));
  for (const { id, path = "." } of skills) {
    let folder = path;
    do folder = posix.dirname(folder);
    while (folder !== "." && !atPath.has(folder));
    const to = atPath.get(folder);
    if (to !== undefined && to !== id)
      yield {
        from: id,
        to,
        relation: "belong_to",
        evidence: `its folder, ${path}, is inside the other's`,
        basis: "folder",
      };
  }
}

function* stated(skills: EmbeddedProfile[]): Iterable<Edge> {
  const parentOf = ({ path = "." }: EmbeddedProfile): string => posix.dirname(path);
  const byName = groupBy(skills, ({ name }) => name.toLowerCase());
  const byPlace = groupBy(skills, (skill) => `${parentOf(skill)}\0${skill.name.toLowerCase()}`);
  for (const skill of skills) {
    // If several skills have the name, prefer the one in the same folder.
    const idOf = (name: string): string =>
      required(byPlace.get(`${parentOf(skill)}\0${name}`) ?? byName.get(name), name)[0].id;
    for (const name of skill.requires) {
      const evidence = `${skill.id} lists ${name} among its dependencies`;
      yield { from: skill.id, to: idOf(name), relation: "depend_on", evidence, basis: "frontmatter" };
    }
    for (const { name, relation, inward, evidence } of skill.mentions) {
      const [from, to] = inward ? [idOf(name), skill.id] : [skill.id, idOf(name)];
      yield { from, to, relation, evidence: `${skill.id}, ${evidence}`, basis: "mention" };
    }
  }
}

/** A common type counts only in a description. */
const isMain = ({ type, described }: FileUse): boolean => described || !COMMON_TYPES.has(type);

const mainUse = (skill: EmbeddedProfile, role: FileUse["role"], type: string): FileUse | undefined =>
  skill.fileUses.find((use) => use.role === role && use.type === type && isMain(use));

function* throughFiles(skills: EmbeddedProfile[]): Iterable<Edge> {
  const reading = skills.flatMap((skill) =>
    skill.fileUses.filter((use) => use.role === "reads" && isMain(use)).map(({ type }) => ({ skill, type })),
  );
  const byType = groupBy(reading, ({ type }) => type);
  const byCategory = groupBy(reading, ({ skill, type }) => `${type} ${skill.category}`);
  for (const producer of skills) {
    const near = producer.neighbours.map(({ position }) => required(skills[position], "neighbour"));
    for (const written of producer.fileUses.filter((use) => use.role === "writes" && isMain(use))) {
      const { type } = written;
      const listed = [byCategory.get(`${type} ${producer.category}`), byType.get(type)].flatMap(
        (readers) => readers?.slice(0, CONSUMERS_TRIED).map(({ skill }) => skill) ?? [],
      );
      const consumers = unique([...near, ...listed])
        .flatMap((consumer) => {
          const read = consumer === producer ? undefined : mainUse(consumer, "reads", type);
          return read ? [{ id: consumer.id, read, similarity: dot(producer.vector, consumer.vector) }] : [];
        })
        .filter(({ read, similarity }) => similarity >= MIN_COMPOSE_COSINE || (read.described && written.described))
        .sort((a, b) => b.similarity - a.similarity);
      for (const { id, read, similarity } of consumers.slice(0, MAX_CONSUMERS)) {
        yield {
          from: producer.id,
          to: id,
          relation: "compose_with",
          evidence: `${producer.id} writes ${type} (${written.evidence}), and ${id} reads it (${read.evidence})`,
          basis: "file-type",
          similarity: rounded(similarity),
          fileType: type,
        };
      }
    }
  }
}

function typeBetween(earlier: EmbeddedProfile, later: EmbeddedProfile): string | undefined {
  const read = new Set(later.fileUses.filter(({ role }) => role === "reads").map(({ type }) => type));
  return earlier.fileUses.find(({ role, type }) => role === "writes" && read.has(type))?.type;
}

/** The edges between skills: one for each relation and direction, on the first evidence found. */
export function linksOf(skills: EmbeddedProfile[]): Edge[] {
  const skillAt = finder(skills, ({ id }) => id);
  const edges = new Map<string, Edge>();
  const related = new Set<string>();
  for (const found of [similar, nested, stated, throughFiles]) {
    for (const edge of found(skills)) {
      const { from, to, relation, basis } = edge;
      const key = JSON.stringify([from, to, relation]);
      if (edges.has(key)) continue;
      if (relation !== "refers_to" && basis !== "embedding" && basis !== "file-type")
        related.add(JSON.stringify([from, to].sort()));
      const [earlier, later] = relation === "depend_on" ? [to, from] : [from, to];
      const passes = relation === "depend_on" || relation === "compose_with";
      const fileType = edge.fileType ?? (passes ? typeBetween(skillAt(earlier), skillAt(later)) : undefined);
      edges.set(key, { ...edge, ...(fileType && { fileType }) });
    }
  }
  // A bare reference adds nothing where the two are known to be related in some way.
  return [...edges.values()].filter(
    ({ from, to, relation }) => relation !== "refers_to" || !related.has(JSON.stringify([from, to].sort())),
  );
}
