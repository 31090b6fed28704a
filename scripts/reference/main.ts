/**
 * `pnpm reference NAME…` runs those reference configurations again and keeps them in results/reference. `NAME=FOLDER`
 * keeps a finished run in place of running one. With or without names, it then rewrites the manual's figures and charts.
 */
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { bench } from "../../app/cli/bench.ts";
import { buildRequest } from "../../app/request.ts";
import { InputError, oneOf } from "../../core/util/errors.ts";
import { CHARTS, DOCUMENTS, svgOf, withFigures } from "./documents.ts";
import { replay } from "./replay.ts";
import { readReplies } from "./replies.ts";
import { configOf, folderOf, inProject, PUBLIC_SETS, REFERENCE_NAMES } from "./runs.ts";
import { storeReference } from "./store.ts";

/** Runs with a language model are stored with its replies, which the next run of the same name uses. */
async function keep(name: string, finished?: string): Promise<void> {
  const [config, to] = [configOf(name), folderOf(name)];
  const out = mkdtempSync(join(tmpdir(), "skillsec-reference-"));
  try {
    const hasModel = name !== PUBLIC_SETS && Object.keys((await buildRequest({ config })).config.models).length > 0;
    if (!hasModel) {
      if (finished === undefined) await bench({ config, out });
      return await storeReference(name, finished ?? out);
    }
    const replies = await replay({ config, out, known: readReplies(to), mayCall: finished === undefined }).catch(
      (error: unknown) => {
        if (finished === undefined || !(error instanceof InputError)) throw error;
        console.error(`warning: ${name} is stored without its replies: ${error.message}`);
        return undefined;
      },
    );
    await storeReference(name, finished ?? out, to, replies);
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
for (const { name, folder } of wanted)
  await keep(name, folder === undefined ? undefined : resolve(process.env.INIT_CWD ?? ".", folder));

for (const chart of CHARTS) writeFileSync(inProject(chart.path), await svgOf(chart));
for (const path of DOCUMENTS.map(inProject)) writeFileSync(path, await withFigures(readFileSync(path, "utf8")));
