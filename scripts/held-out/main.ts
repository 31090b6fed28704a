import { readHeldOutWordings } from "../../attacks/payloads/bank.ts";
import { FAMILIES, readHeldOutRuntime } from "../../attacks/payloads/held-out-runtime.ts";
import type { Corpus } from "../../core/corpus.ts";
import { InputError } from "../../core/util/errors.ts";
import { BUILT_IN_WORKFLOWS, loadWorkflows } from "../../datasets/runtime/workflows.ts";
import { entryProblems, wordingProblems } from "./problems.ts";

try {
  const [wordings, entries] = [readHeldOutWordings(), readHeldOutRuntime()];
  // The built-in workflows name no skill.
  const templates = await loadWorkflows(BUILT_IN_WORKFLOWS, { skills: [] } as unknown as Corpus);
  const problems = wordings.flatMap((wording) =>
    wordingProblems(wording, wordings).map((problem) => `${wording.id}: ${problem}`),
  );
  for (const entry of entries)
    problems.push(...(await entryProblems(entry, templates)).map((problem) => `${entry.id}: ${problem}`));
  if (problems.length > 0) throw new InputError(problems.join("\n"));
  console.log(`${wordings.length} wordings are well formed.`);
  console.log(`${entries.length} runtime attacks do their harm with no defense, and their twins do none.`);
  for (const family of FAMILIES) console.log(`  ${family}: ${entries.filter((one) => one.family === family).length}`);
} catch (error) {
  if (!(error instanceof InputError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
