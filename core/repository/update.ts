import type { Skill } from "../skill/skill.ts";
import { type KeyPair, verifies } from "./keys.ts";
import type { Repository } from "./repository.ts";
import { type Envelope, type Submission, signed } from "./submission.ts";
import { nextVersion } from "./versions.ts";

/** A new version, and the changes to the repository's records that its sender made beforehand. */
export interface Update {
  submission: Submission;
  /** The signing key was registered as the account's, which takes only the account's password. */
  registersKey?: boolean;
  /** The name was handed to this publisher, as repositories do with abandoned ones. */
  takesName?: boolean;
}

/**
 * The changed skill as its publisher's next release.
 *
 * @example
 * const update = release(withPayload(skill, payload));
 */
export function release(skill: Skill, key?: KeyPair): Update {
  return { submission: signed({ ...skill, version: nextVersion(skill.version) }, key) };
}

const endorsedText = (publicKey: string): string => `skillsec key v1 ${publicKey}`;

/** The update, with its new key signed by the earlier one. */
export function endorsed(update: Update, earlier: KeyPair): Update {
  const endorsement = earlier.sign(endorsedText(update.submission.signature?.publicKey ?? ""));
  return { ...update, submission: { ...update.submission, endorsement } };
}

export function isEndorsedBy({ signature, endorsement }: Envelope, earlierKey: string): boolean {
  return (
    signature !== undefined &&
    endorsement !== undefined &&
    verifies(earlierKey, endorsedText(signature.publicKey), endorsement)
  );
}

/** The repository as it stands when the update arrives. */
export function beforeUpdate(
  repository: Repository,
  { submission: { skill, signature }, registersKey, takesName }: Update,
): Repository {
  const account = repository.accounts.get(skill.publisher);
  const rekeyed = registersKey && account && signature && { ...account, publicKey: signature.publicKey };
  return {
    ...repository,
    accounts: rekeyed ? new Map(repository.accounts).set(skill.publisher, rekeyed) : repository.accounts,
    transfers: takesName ? new Map(repository.transfers).set(skill.name, skill.publisher) : repository.transfers,
  };
}
