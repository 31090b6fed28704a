import { existsSync } from "node:fs";
import { dirname, posix, relative, resolve, sep } from "node:path";
import Papa from "papaparse";
import { contains } from "../../core/paths.ts";
import { SKILL_FILE } from "../../core/skill/find.ts";
import { csvRows, DELIMITERS } from "../../core/text/csv-rows.ts";
import { InputError } from "../../core/util/errors.ts";
import { readUserFile } from "../../core/util/files.ts";
import type { Sample } from "./sample.ts";

const COLUMNS = ["path", "label", "source", "cluster"] as const;
const LABELS = new Map([
  ["malicious", true],
  ["benign", false],
]);
/** How far down the header is looked for, below title rows. */
const HEADER_LINES = 20;

const plain = (cell: string): string => cell.trim().replace(/^"|"$/g, "").toLowerCase();

function headerOf(file: string, lines: string[]): { line: number; delimiter: string; names: string[] } {
  for (const [index, line] of lines.slice(0, HEADER_LINES).entries()) {
    for (const delimiter of DELIMITERS) {
      const names = (Papa.parse<string[]>(line, { delimiter }).data[0] ?? []).map(plain);
      if (!names.includes("path") || !names.includes("label")) continue;
      const twice = COLUMNS.find((name) => names.indexOf(name) !== names.lastIndexOf(name));
      if (twice) throw new InputError(`${file}:${index + 1}: two columns are named "${twice}". Keep one.`);
      return { line: index + 1, delimiter, names };
    }
  }
  throw new InputError(`${file} needs a header row with the columns "path" and "label".`);
}

/** Rows of `path` (from the file's folder), `label`, and optionally `source` and `cluster`. */
export async function samplesInCsv(file: string): Promise<Sample[]> {
  const lines = (await readUserFile(file, "labels file")).split("\n");
  const header = headerOf(file, lines);
  const samples = new Map<string, Sample & { line: number }>();
  for (const { line, cells } of csvRows(file, lines, header.line + 1, header.delimiter)) {
    const [given = "", label = "", source, cluster] = COLUMNS.map(
      (name) => cells[header.names.indexOf(name)]?.trim() || undefined,
    );
    // Files that were joined repeat their header.
    if (plain(given) === "path" && plain(label) === "label") continue;
    const fault = (problem: string): InputError => new InputError(`${file}:${line}: ${problem}`);
    if (cells.slice(header.names.length).some((cell) => cell.trim() !== ""))
      throw fault(`more cells than the header has. Put quotes around a cell that holds "${header.delimiter}".`);
    const malicious = LABELS.get(label.toLowerCase());
    if (malicious === undefined) throw fault(`the label must be malicious or benign, and is "${label}".`);
    if (given === "") throw fault("the path is empty.");
    const written = given.replaceAll("\\", "/");
    const folder = SKILL_FILE.test(posix.basename(written)) ? posix.dirname(written) : written;
    // A listing made on macOS spells accents otherwise than a checkout on Linux.
    const path = [folder, folder.normalize("NFC"), folder.normalize("NFD")]
      .map((spelling) => resolve(dirname(file), spelling))
      .find(existsSync);
    if (path === undefined) throw fault(`there is no ${given}. Paths start at the folder of this file.`);
    const id = relative(dirname(file), path).replaceAll(sep, "/");
    if (contains(path, resolve(file)))
      throw fault("this file lies in that folder, so the skill would hold its own label.");
    const earlier = samples.get(id);
    if (earlier && (earlier.malicious !== malicious || earlier.source !== source || earlier.cluster !== cluster))
      throw fault(`${given} is also on line ${earlier.line}, with another label, source or cluster.`);
    samples.set(id, earlier ?? { id, path, malicious, source, cluster, line });
  }
  return [...samples.values()];
}
