import { printable } from "../../core/util/terminal.ts";
import type { Manifest } from "../../harness/engine/run/manifest.ts";

/** As the user started this command, so that the line can be pasted. */
function launcher(): string {
  if (process.env.npm_package_name === "skillsec-eval") return "pnpm skillsec";
  return process.env.npm_command === "exec" ? "npx skillsec" : "skillsec";
}

/** What follows the short form of a run's results. */
export function nextCommand(folder: string, { config, experiments }: Manifest): string {
  const [purpose, flags] =
    config.stages?.length === 0 && experiments.length > 1
      ? ["Tables 2 to 6 beside the paper's figures (--tables all adds a verdict on each claim)", "--tables paper"]
      : ["every table of this run (--out DIR also writes them, with charts and a page)", "--tables all"];
  const path = /^[\w./\\:@-]+$/.test(folder) ? folder : `"${printable(folder)}"`;
  return `Next, ${purpose}:\n  ${launcher()} report ${path} ${flags}`;
}
