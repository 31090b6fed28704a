/**
 * `pnpm reference NAME…` runs those reference configurations again and keeps them in results/reference. With or without
 * names, it then rewrites their report and the figures in the manual.
 */
import { copyFileSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { bench } from "../../app/cli/bench.ts";
import { report } from "../../app/cli/report.ts";
import { unknownName } from "../../core/util/errors.ts";
import { RUN_FILES } from "../../harness/engine/run/folder.ts";
import { readManifest } from "../../harness/engine/run/manifest.ts";
import { DOCUMENTS, withFigures } from "./documents.ts";
import { folderOf, inProject, REFERENCE_NAMES, REFERENCE_RUNS, type ReferenceName } from "./runs.ts";

/** The case file stays behind: it holds third-party text. */
async function rerun(name: ReferenceName): Promise<void> {
  const out = mkdtempSync(join(tmpdir(), "skillsec-reference-"));
  try {
    await bench({ config: inProject(REFERENCE_RUNS[name]), out });
    if (!readManifest(join(out, RUN_FILES.manifest)).finished) throw new Error(`The run ${name} did not finish.`);
    mkdirSync(folderOf(name), { recursive: true });
    for (const file of [RUN_FILES.manifest, RUN_FILES.summary, RUN_FILES.graph])
      if (existsSync(join(out, file))) copyFileSync(join(out, file), join(folderOf(name), file));
    writeFileSync(
      join(folderOf(name), `${RUN_FILES.trials}.gz`),
      gzipSync(readFileSync(join(out, RUN_FILES.trials)), { level: 9 }),
    );
  } finally {
    rmSync(out, { recursive: true, force: true });
  }
}

const names = process.argv.slice(2).map((given) => {
  const name = REFERENCE_NAMES.find((known) => known === given);
  if (!name) throw unknownName("reference run", given, REFERENCE_NAMES);
  return name;
});
for (const name of names) await rerun(name);

await report(REFERENCE_NAMES.map(folderOf), { out: inProject("reports/reference") });
for (const path of DOCUMENTS.map(inProject)) writeFileSync(path, await withFigures(readFileSync(path, "utf8")));
