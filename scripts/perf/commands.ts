import { join } from "node:path";
import { range } from "../../core/util/collections.ts";
import type { Table } from "../../reports/table.ts";
import { coldCache, measureCommand, median, runProgram, secondsOf } from "./measure.ts";
import { syntheticCorpus } from "./scale.ts";

const STARTS = 9;

/** Of the built package, which is what an install runs. */
export async function startup(scratch: string): Promise<Table[]> {
  const log = join(scratch, "startup.log");
  runProgram(process.execPath, ["--import", "tsx", "scripts/build.ts"], log, { npm_lifecycle_event: "prepack" });
  const rows: string[][] = [];
  for (const command of ["--help", "list"]) {
    const times: number[] = [];
    for (const _ of range(STARTS))
      times.push(await secondsOf(() => runProgram(process.execPath, ["bin/skillsec.js", command], log)));
    rows.push([`skillsec ${command}`, median(times).toFixed(2)]);
  }
  return [{ title: `Start-up, the median of ${STARTS}`, columns: ["Command", "Seconds"], rows, notes: [] }];
}

export async function againstCisco(scratch: string): Promise<Table[]> {
  const corpus = await syntheticCorpus(327, scratch);
  const ours = await measureCommand(["scan", corpus, "--format", "sarif"], coldCache(scratch), scratch);
  const args = ["scan-all", corpus, "--recursive", "--use-behavioral", "--lenient", "--format", "sarif"];
  const theirs = await secondsOf(() => runProgram("skill-scanner", args, join(scratch, "cisco.log")));
  return [
    {
      title: "Seconds to scan the 327 skills",
      columns: ["skillsec scan", "Cisco's skill-scanner, offline", "Ratio"],
      rows: [[ours.seconds.toFixed(1), theirs.toFixed(1), (ours.seconds / theirs).toFixed(2)]],
      notes: [],
    },
  ];
}
