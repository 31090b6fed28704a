import { posix } from "node:path";
import { groupBy, range, unique } from "../util/collections.ts";
import { atMost, seeded } from "../util/random.ts";
import { centroid, nearest } from "./vectors.ts";

/** About the size of the pinned corpus's clusters. */
const SKILLS_PER_CLUSTER = 22;
const MAX_CLUSTERS = 50;
const ROUNDS = 20;
/** More folders than this are probably one per publisher, as in a registry, and not one per topic. */
const MAX_FOLDERS = 100;
/** The centres are found on at most this many skills. */
const TRAINING_SKILLS = 5000;

/** Uses each skill's parent folder as its cluster, if there are at least two, with two or more skills on average. */
export function clustersByFolder(paths: string[]): string[] | undefined {
  const parents = paths.map((path) => posix.dirname(path));
  const count = unique(parents).length;
  return count >= 2 && count <= Math.min(MAX_FOLDERS, paths.length / 2) ? parents : undefined;
}

/** Spherical k-means from a fixed start: a corpus has the same clusters under every seed. */
export function clustersByEmbedding(vectors: Float32Array[]): string[] {
  const count = Math.min(MAX_CLUSTERS, Math.ceil(vectors.length / SKILLS_PER_CLUSTER));
  const training = atMost(vectors, TRAINING_SKILLS, "training");
  let centres = seeded("clusters").sample(training, count);
  for (const _ of range(ROUNDS)) {
    const previous = centres;
    centres = [...groupBy(training, (vector) => nearest(vector, previous)).values()].map((members) =>
      centroid(members),
    );
  }
  return vectors.map((vector) => `cluster-${nearest(vector, centres) + 1}`);
}
