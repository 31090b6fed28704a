import { type Skill, skillHash } from "../skill/skill.ts";
import { type KeyPair, keyPairFor, verifies } from "./keys.ts";

/** What a publisher states about a skill. */
export interface Envelope {
  /** Of the skill's canonical form. */
  digest: string;
  signature?: { publicKey: string; value: string };
  /** Where the key is new: the earlier key's signature of it. */
  endorsement?: string;
}

export interface Submission extends Envelope {
  skill: Skill;
}

const signedText = (digest: string): string => `skillsec skill v1 ${digest}`;

/**
 * The skill as a signed submission, by default with the key of the publisher that it names.
 *
 * @example
 * const submission = signed(withPayload(skill, payload));
 */
export function signed(skill: Skill, key: KeyPair = keyPairFor(skill.publisher)): Submission {
  const digest = skillHash(skill);
  return { skill, digest, signature: { publicKey: key.publicKey, value: key.sign(signedText(digest)) } };
}

/** Whether the signature is one of this very content. It says nothing of whose key made it. */
export function signatureHolds(skill: Skill, { signature }: Envelope): boolean {
  return signature !== undefined && verifies(signature.publicKey, signedText(skillHash(skill)), signature.value);
}
