/**
 * `pnpm reference NAME…` runs those reference configurations again and keeps them in results/reference. `NAME=FOLDER`
 * keeps a finished run in place of running one. With or without names, it then rewrites the manual's figures and chart.
 */
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { bench } from "../../app/cli/bench.ts";
import { unknownName } from "../../core/util/errors.ts";
import { DOCUMENTS, README_CHART, readmeChart, withFigures } from "./documents.ts";
import { inProject, REFERENCE_NAMES, REFERENCE_RUNS, type ReferenceName } from "./runs.ts";
import { storeReference } from "./store.ts";

async function rerun(name: ReferenceName): Promise<void> {
  const out = mkdtempSync(join(tmpdir(), "skillsec-reference-"));
  try {
    await bench({ config: inProject(REFERENCE_RUNS[name]), out });
    await storeReference(name, out);
  } finally {
    rmSync(out, { recursive: true, force: true });
  }
}

const wanted = process.argv.slice(2).map((argument) => {
  const [given = "", folder] = argument.split(/=(.*)/s);
  const name = REFERENCE_NAMES.find((known) => known === given);
  if (!name) throw unknownName("reference run", given, REFERENCE_NAMES);
  return { name, folder };
});
for (const { name, folder } of wanted) {
  if (folder === undefined) await rerun(name);
  else await storeReference(name, resolve(process.env.INIT_CWD ?? ".", folder));
}

writeFileSync(inProject(README_CHART), await readmeChart());
for (const path of DOCUMENTS.map(inProject)) writeFileSync(path, await withFigures(readFileSync(path, "utf8")));
