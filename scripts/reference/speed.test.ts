import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith } from "../../datasets/corpus/fixtures/folders.ts";
import { summarise } from "../../harness/engine/metrics/summary.ts";
import { rowWith } from "../../harness/fixtures/rows.ts";
import { tableOf } from "../../reports/table.ts";
import { percent } from "../../reports/tables/format.ts";
import { speedTables, storeSpeed } from "./speed.ts";

test("stored times come back with their commit, machine and method, and without the rates of the run", () => {
  const file = join(folderWith(), "speed.json");
  const times = tableOf("Time", ["Skills", "Seconds"], [["327", "1.5"]]);
  const rates = tableOf("Rates", ["MAR"], [[percent(summarise([rowWith("mar", 1)], {})[0])]]);
  storeSpeed("scan", { commit: "abc1234", machine: "2 cores", method: "pnpm perf scan" }, [times, rates], file);
  expect(speedTables("scan", file)).toEqual([{ ...times, notes: ["pnpm perf scan, at abc1234, on 2 cores."] }]);
});
