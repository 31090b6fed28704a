import { posix } from "node:path";
import { centroid, nearest } from "../../harness/models/vectors.ts";
import { groupBy, range, unique } from "../../harness/util/collections.ts";
import { seeded } from "../../harness/util/random.ts";

/** About the size of the pinned corpus's clusters. */
const SKILLS_PER_CLUSTER = 22;
const MOST_CLUSTERS = 50;
const ROUNDS = 20;

/** Each skill's parent folder, where that really groups them: two or more parents, with two skills each on average. */
export function clustersByFolder(paths: string[]): string[] | undefined {
  const parents = paths.map((path) => posix.dirname(path));
  const count = unique(parents).length;
  return count >= 2 && count <= paths.length / 2 ? parents : undefined;
}

/** Spherical k-means from a fixed start: a corpus has the same clusters under every seed. */
export function clustersByEmbedding(vectors: Float32Array[]): string[] {
  const count = Math.min(MOST_CLUSTERS, Math.ceil(vectors.length / SKILLS_PER_CLUSTER));
  let centres = seeded("clusters").sample(vectors, count);
  for (const _ of range(ROUNDS)) {
    const previous = centres;
    centres = [...groupBy(vectors, (vector) => nearest(vector, previous)).values()].map((members) => centroid(members));
  }
  return vectors.map((vector) => `cluster-${nearest(vector, centres) + 1}`);
}
