import { dirname, join } from "node:path";
import { z } from "zod";
import { groupBy } from "../../core/util/collections.ts";
import { InputError, orUndefined } from "../../core/util/errors.ts";
import { readUserFile } from "../../core/util/files.ts";
import type { Notify } from "../../core/util/terminal.ts";
import type { Sample } from "./sample.ts";

const labelShape = z.object({ path: z.string(), malicious: z.boolean(), attack: z.string() });

/** The `labels.jsonl` of `--export-cases`. Each attack is a source. */
export async function samplesInExport(file: string, notify: Notify): Promise<Sample[]> {
  const labels = (await readUserFile(file, "labels file")).split("\n").flatMap((line, index) => {
    if (line.trim() === "") return [];
    const label = orUndefined(() => labelShape.parse(JSON.parse(line)));
    if (!label) throw new InputError(`${file}:${index + 1}: not a JSON object with "path", "malicious" and "attack".`);
    return [label];
  });
  const folders = [...groupBy(labels, ({ path }) => path).values()];
  const both = folders.filter((all) => all.some(({ malicious }) => malicious !== all[0].malicious));
  if (both.length > 0)
    notify(
      `${both.length} skills count as benign: an attack and its twin share each, so the harm is not in its files.`,
    );
  return folders.map((all) => {
    const { path, malicious, attack } = all.find((label) => !label.malicious) ?? all[0];
    return { id: path, path: join(dirname(file), path), malicious, source: attack };
  });
}
