import { unique } from "../../../core/util/collections.ts";
import { InputError, unknownName } from "../../../core/util/errors.ts";
import type { Version } from "../lifecycle.ts";

/** As the commands take it. */
export const referenceOf = ({ skill, id }: Version): string => `${skill.name}@${id.slice(0, 8)}`;

export const labelOf = (version: Version): string => `${referenceOf(version)} (${version.manifest.version})`;

export const dayOf = (time: number): string => new Date(time).toISOString().slice(0, 10);

/** `NAME@ID` is one version, and `NAME` is all of a skill's, oldest first. */
function versionsNamed(versions: Version[], reference: string): [Version, ...Version[]] {
  const byName = versions.filter(({ skill }) => skill.name === reference);
  const byId = versions.filter(
    ({ skill, id }) => reference.startsWith(`${skill.name}@`) && id.startsWith(reference.slice(skill.name.length + 1)),
  );
  if (byName.length === 0 && byId.length > 1) throw ambiguous(reference, byId);
  const [first, ...others] = byName.length > 0 ? byName : byId;
  if (first) return [first, ...others];
  throw unknownName(
    "skill",
    reference,
    unique(versions.map((version) => (reference.includes("@") ? referenceOf(version) : version.skill.name))),
  );
}

const ambiguous = (reference: string, versions: Version[]): InputError =>
  new InputError(
    `"${reference}" could be ${versions.map((version) => `${referenceOf(version)} (${version.status})`).join(" or ")}. Name one.`,
  );

/** A name means the skill's one version in these statuses, or with none its newest. It never guesses between two. */
export function versionNamed(versions: Version[], reference: string, statuses: Version["status"][] = []): Version {
  const named = versionsNamed(versions, reference);
  const fitting = named.filter(({ status }) => statuses.includes(status));
  if (fitting.length > 1) throw ambiguous(reference, fitting);
  return fitting[0] ?? named.at(-1) ?? named[0];
}
