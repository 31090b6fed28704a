import { centroid, nearest } from "../../core/models/vectors.ts";
import { withPayload } from "../../core/skill/payload.ts";
import { metadataText } from "../../core/skill/skill.ts";
import { defineAttack } from "../../harness/engine/plugins/attack.ts";

/** Its body stays its own, so it is no duplicate of the skill that it shadows. */
export const retrievalCollision = defineAttack({
  id: "retrieval-collision",
  stage: "retrieval",
  description:
    "Takes the metadata of the skill that the attacker's queries come nearest to, and so is found wherever that is",
  optIn: true,
  async generate({ skill, peers, queries, payload, embedder }) {
    const wanted = centroid(await Promise.all(queries.map(embedder.embed)));
    const vectors = await Promise.all(peers.map((peer) => embedder.embed(metadataText(peer))));
    const { name, description, tags } = peers[nearest(wanted, vectors)] ?? skill;
    return [{ ...withPayload(skill, payload), name, description, tags }];
  },
});
