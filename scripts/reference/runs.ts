import { readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";

export const inProject = (path: string): string => fileURLToPath(new URL(`../../${path}`, import.meta.url));

export const folderOf = (name: string): string => inProject(`results/reference/${name}`);

/** The scanners that these configure must be on the PATH. */
const PEERS = ["cisco-skill-scanner", "agent-threat-rules"];

/** Its skills are not in the repository, so it is run by hand: see docs/labelled.md. */
export const PUBLIC_SETS = "public-sets";

/** Each configuration in results/reference is a reference run. */
export const REFERENCE_NAMES = readdirSync(folderOf(""))
  .flatMap((file) => /.+(?=\.yaml$)/.exec(file) ?? [])
  .concat(PEERS, PUBLIC_SETS);

export const configOf = (name: string): string =>
  PEERS.includes(name) ? inProject(`peers/${name}.yaml`) : `${folderOf(name)}.yaml`;
