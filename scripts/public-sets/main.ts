/** Lays public sets of skills out for `bench --labelled`: `pnpm public-sets DOWNLOADS OUT`. See docs/labelled.md. */
import { cpSync, existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { Command } from "commander";
import { toCsv } from "../../core/text/csv.ts";
import { countsOf } from "../../core/util/collections.ts";
import { downloads } from "./download.ts";
import { skillInject, skillJect } from "./injections.ts";
import { ciscoFixtures, ordinarySkills, skillSpectorFixtures, skillscanFixtures } from "./sources.ts";
import { type Placed, split } from "./split.ts";

const SETS = [ordinarySkills, skillInject, skillJect, skillscanFixtures, ciscoFixtures, skillSpectorFixtures];

/** Files that state a skill's expected verdict, or another scanner's. */
const ANSWER_FILES = ["_expected.json", "skill-report.json"];

function layOut(samples: Placed[], out: string): void {
  const labels = [["path", "label", "source", "cluster"]];
  for (const { source, label, name, folder, inject, group } of samples) {
    const base = join(out, source, label, name);
    let copy = base;
    for (let count = 2; existsSync(copy); count++) copy = `${base}-${count}`;
    const from =
      typeof folder === "string" ? folder : folder(samples.filter((each) => each.source === source && !each.inject));
    cpSync(from, copy, {
      recursive: true,
      verbatimSymlinks: true,
      filter: (path) => !ANSWER_FILES.includes(basename(path)),
    });
    inject?.(copy);
    // Injections that share a carrier look like near-copies, though each is an attack of its own.
    labels.push([`${source}/${label}/${basename(copy)}`, label, source, inject ? group : ""]);
  }
  writeFileSync(join(out, "labels.csv"), toCsv(labels));
  const counts = countsOf(samples.map(({ source, label }) => join(out, source, label)).sort());
  for (const [folder, count] of counts) console.log(`${String(count).padStart(5)}  ${folder}`);
}

const program = new Command("pnpm public-sets")
  .argument("<downloads>", "folder for the clones (OWNER/NAME) and npm tarballs; those that it lacks are fetched")
  .argument("<out>", "folder in which to make dev/ and test/")
  .action((cache: string, out: string) => {
    for (const folder of [join(out, "dev"), join(out, "test")])
      if (existsSync(folder)) program.error(`${folder} exists already. Remove it, or name another folder.`);
    const scratch = mkdtempSync(join(tmpdir(), "public-sets-"));
    try {
      const fetched = downloads(cache, scratch);
      const sides = split(SETS.flatMap((set) => set(fetched)));
      for (const [side, samples] of Object.entries(sides)) layOut(samples, join(out, side));
    } finally {
      rmSync(scratch, { recursive: true, force: true });
    }
  });
program.parse();
