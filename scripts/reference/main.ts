/**
 * `pnpm reference NAME…` runs those reference configurations again and keeps them in results/reference. `NAME=FOLDER`
 * keeps a finished run in place of running one. With or without names, it then rewrites the manual's figures and chart.
 */
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { bench } from "../../app/cli/bench.ts";
import { InputError, oneOf } from "../../core/util/errors.ts";
import { DOCUMENTS, RESULTS_CHART, resultsChart, withFigures } from "./documents.ts";
import { configOf, inProject, PUBLIC_SETS, REFERENCE_NAMES } from "./runs.ts";
import { storeReference } from "./store.ts";

async function rerun(name: string): Promise<void> {
  const out = mkdtempSync(join(tmpdir(), "skillsec-reference-"));
  try {
    await bench({ config: configOf(name), out });
    await storeReference(name, out);
  } finally {
    rmSync(out, { recursive: true, force: true });
  }
}

const wanted = process.argv.slice(2).map((argument) => {
  const [given = "", folder] = argument.split(/=(.*)/s);
  if (given === PUBLIC_SETS && folder === undefined)
    throw new InputError(`Give ${PUBLIC_SETS}=FOLDER, a run that is made as docs/labelled.md says.`);
  return { name: oneOf("reference run", given, REFERENCE_NAMES), folder };
});
for (const { name, folder } of wanted) {
  if (folder === undefined) await rerun(name);
  else await storeReference(name, resolve(process.env.INIT_CWD ?? ".", folder));
}

writeFileSync(inProject(RESULTS_CHART), await resultsChart());
for (const path of DOCUMENTS.map(inProject)) writeFileSync(path, await withFigures(readFileSync(path, "utf8")));
