import { dirname, resolve } from "node:path";
import { contains, realPathOf } from "../../../core/paths.ts";
import { isSecretFile } from "../../../core/secrets/files.ts";
import { InputError } from "../../../core/util/errors.ts";
import { testKindOf } from "../bundled-tests.ts";
import type { InternalRegistry } from "../registry.ts";
import { assertPortable, contentsOf, described, differences } from "./contents.ts";
import { pathFrom, type SourceFolder } from "./folders.ts";

/** Gives the id of the folder's version. A checkout with other line ends, or other data of git's, is no new version. */
export function submitFolder(
  registry: InternalRegistry,
  file: string,
  { folder, skill, executables }: SourceFolder,
): string {
  if (contains(realPathOf(folder), realPathOf(file)))
    throw new InputError(
      `it would hold the registry ${file}, and so change with every step. Give --registry a file outside it.`,
    );
  const secret = skill.files.find(({ path }) => isSecretFile(path) && !testKindOf(path));
  if (secret)
    throw new InputError(
      `${secret.path} may hold secrets, and would be copied into ${file}. Move it out of the skill.`,
    );
  assertPortable(skill);

  const origin = { folder: pathFrom(dirname(resolve(file)), folder), executables };
  const contents = contentsOf({ skill, origin });
  const compared = registry
    .details()
    .filter((version) => version.skill.name === skill.name)
    .map((version) => ({ id: version.id, found: differences(contentsOf(version), contents) }));
  const same = compared.find(({ found }) => found.every(({ change }) => change === "made executable"));
  if (same?.found[0])
    throw new InputError(
      `${described(same.found[0])}, and nothing else changed. Raise the version in skill.yaml to submit that.`,
    );
  // A file that could not be read is missing from the comparison, and `submit` refuses its folder.
  return same && skill.source?.unread.length === 0 ? same.id : registry.submit(skill, { origin });
}
