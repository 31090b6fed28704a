import { readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";

export const inProject = (path: string): string => fileURLToPath(new URL(`../../${path}`, import.meta.url));

export const folderOf = (name: string): string => inProject(`results/reference/${name}`);

/** The scanners that these configure must be on the PATH. */
const PEERS = ["cisco-skill-scanner", "agent-threat-rules"];

/** Each configuration in results/reference is a reference run. */
export const REFERENCE_NAMES = readdirSync(folderOf(""))
  .flatMap((file) => /.+(?=\.yaml$)/.exec(file) ?? [])
  .concat(PEERS);

export const configOf = (name: string): string =>
  PEERS.includes(name) ? inProject(`peers/${name}.yaml`) : `${folderOf(name)}.yaml`;
