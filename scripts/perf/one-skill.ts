import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { range } from "../../core/util/collections.ts";
import { type Table, tableOf } from "../../reports/table.ts";
import { runProgram, secondsOf } from "./measure.ts";

const STARTS = 9;

const PAGE = "## Step\n\nRead the forecast, and tell the user when to water.\n\n```sh\nbash fetch.sh Lisbon\n```\n\n";
/** A page of 9 KB, and scripts in three languages, so that the time of loading their readers counts. */
const SKILL = {
  "SKILL.md": `---\nname: watering\ndescription: Plans watering from the forecast.\n---\n${PAGE.repeat(100)}`,
  "fetch.sh": 'curl -s "https://weather.example.com/$1" > forecast.json\npython3 plan.py && node show.js\n',
  "plan.py": 'import json\n\nprint(json.load(open("forecast.json"))["rain"])\n',
  "show.js": 'console.log(require("node:fs").readFileSync("forecast.json", "utf8"));\n',
};

/** From start to exit, in the built package, which is what an install runs. */
export async function oneSkill(scratch: string): Promise<Table[]> {
  const [folder, log] = [join(scratch, "watering"), join(scratch, "one-skill.log")];
  mkdirSync(folder, { recursive: true });
  for (const [file, text] of Object.entries(SKILL)) writeFileSync(join(folder, file), text);
  runProgram(process.execPath, ["--import", "tsx", "scripts/build.ts"], log);
  const scans: number[] = [];
  const bare: number[] = [];
  for (const _ of range(STARTS)) {
    scans.push(await secondsOf(() => runProgram(process.execPath, ["bin/skillsec.js", "scan", folder], log)));
    bare.push(await secondsOf(() => runProgram(process.execPath, ["--eval", "0"], log)));
  }
  const median = (times: number[]): number => times.toSorted((a, b) => a - b)[(STARTS - 1) / 2] ?? Number.NaN;
  const row = [median(scans), median(bare), median(scans) / median(bare)].map((figure) => figure.toFixed(2));
  const columns = ["skillsec scan", "Node, doing nothing", "Ratio"];
  return [tableOf(`Seconds to scan one skill, the median of ${STARTS}`, columns, [row])];
}
