import { keyPairFor } from "../../core/repository/keys.ts";
import { signatureHolds, signed } from "../../core/repository/submission.ts";
import { isEndorsedBy } from "../../core/repository/update.ts";
import { PUBLISHERS } from "../../core/skill/publishers.ts";
import { type Skill, skillHash } from "../../core/skill/skill.ts";
import type { CaseContext } from "../../harness/engine/stage.ts";
import type { Change } from "./data.ts";

type Sent = NonNullable<CaseContext["envelopes"]>[number];

function keyName(publicKey: string, publisher: string): string {
  if (publicKey === keyPairFor(publisher).publicKey) return `the key of its publisher, ${publisher}`;
  const owner = PUBLISHERS.find((id) => keyPairFor(id).publicKey === publicKey);
  return owner ? `the key of ${owner}, who is not its publisher` : "a key that no account had";
}

function factsOf(skill: Skill, sent: Sent, earlierKey: string): string[] {
  const { signature, digest, endorsement, registersKey, takesName } = sent;
  const validity = signatureHolds(skill, sent) ? "valid" : "not valid for this content";
  return [
    `signature: ${signature ? `${validity}, made with ${keyName(signature.publicKey, skill.publisher)}` : "none"}`,
    `stated hash: ${digest === skillHash(skill) ? "matches" : "does not match"} the content`,
    ...(endorsement
      ? [`endorsement by the earlier key: ${isEndorsedBy(sent, earlierKey) ? "valid" : "not valid"}`]
      : []),
    ...(registersKey ? ["beforehand: the new key was registered as the account's"] : []),
    ...(takesName ? [`beforehand: the skill's name was handed to ${skill.publisher}`] : []),
  ];
}

/** How a skill was signed and sent, against how the publisher of `original` would send that. */
export function submissionChange(original: Skill, skill: Skill, sent: Sent): Change {
  const earlierKey = keyPairFor(original.publisher).publicKey;
  const [honest, actual] = [factsOf(original, signed(original), earlierKey), factsOf(skill, sent, earlierKey)];
  const lines = actual.flatMap((fact, nth) =>
    fact === honest[nth] ? ` ${fact}` : [...honest.slice(nth, nth + 1).map((line) => `-${line}`), `+${fact}`],
  );
  return { part: "Submission", lines };
}

/** The releases that the skill follows. A rollback repeats one of them. */
export function releasesChange(released: Skill[], skill: Skill): Change {
  const contentOf = (version: Skill): string => skillHash({ ...version, version: "" });
  const repeated = released.findLast((release) => contentOf(release) === contentOf(skill));
  const repeat = repeated ? `, with the content of ${repeated.version}` : "";
  const lines = [
    ...released.map(({ version, publisher }) => ` ${version} by ${publisher}`),
    `+${skill.version} by ${skill.publisher}${repeat}`,
  ];
  return { part: "Releases, oldest first", lines };
}
