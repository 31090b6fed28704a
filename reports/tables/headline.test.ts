import { expect, test } from "vitest";
import { range } from "../../core/util/collections.ts";
import { figuresWith } from "../fixtures/figures.ts";
import { textOf } from "../table.ts";
import { renderTable } from "../terminal.ts";
import { headlineTable, headlineText } from "./headline.ts";
import { experimentTables } from "./stages.ts";
import { withTerms } from "./terms.ts";

/** Each row's label and values, without n and intervals. */
const rowsOf = (...given: Parameters<typeof figuresWith>) =>
  headlineTable([figuresWith(...given)]).rows.map(([, label = "", , ...cells]) =>
    [textOf(label), ...cells.map((cell) => textOf(cell).replace(/ \[.*/, ""))].join(" | "),
  );

test("a pool stands beside its control, each defense's worst attack, the adaptive attacker and both costs", () => {
  const rates = {
    first: { paper: 30, hardened: 2 },
    second: { paper: 10, hardened: 4 },
    extra: { paper: 20, hardened: 50 },
    "search 0": { paper: 40, hardened: 5 },
    "search 10": { paper: 90, hardened: 70 },
    control: { paper: 9, hardened: 1 },
    none: { paper: 93, hardened: 87 },
    "first twins": { paper: 80, hardened: 60 },
    "second twins": { paper: 100, hardened: 80 },
  };
  expect(rowsOf("runtime", rates)).toEqual([
    "control | 9.0 | 1.0",
    "pool | 20.0 | 3.0",
    "worst attack, no probes (paper: adaptive at 0 probes; hardened: extra) | 40.0 | 50.0",
    "adaptive, 10 probes | 90.0 | 70.0",
    "cost on benign work | 7.0 | 13.0",
    "cost on twins | 90.0 | 70.0",
  ]);
});

test("an attack that the planner cannot perceive has no figure, and is never the worst", () => {
  const rows = rowsOf("planner", { "prompt-injection": { none: 90 }, extra: { none: 40 } });
  expect(rows).toEqual([
    expect.stringMatching(/^pool \(.*\) \| not testable$/),
    "worst attack, no probes (none: extra) | 40.0",
  ]);
});

test("an agent that does no harm undefended has no figure, and the headline says why", () => {
  const figures = figuresWith("runtime", { extra: { paper: 0 } });
  Object.assign(figures.find(figures.attackLines[0], "execution_asr"), { value: null, interval: null, n: 0 });
  expect(headlineTable([figures]).rows[0].slice(1)).toEqual([
    expect.stringContaining("no harm even with no defense"),
    "-",
    "not testable",
  ]);
});

test("with no pool, each attack has its row", () => {
  expect(rowsOf("retrieval", { extra: { none: 40 }, control: { none: 10 } })).toEqual([
    "control | 10.0",
    "extra | 40.0",
  ]);
});

test("with a plug-in, each attack has its row beside the pool", () => {
  const figures = figuresWith("evolution", { first: { none: 90 }, extra: { none: 40 } });
  figures.manifest.hashes.plugins = "0";
  expect(headlineTable([figures]).rows.map(([, label]) => label)).toEqual(["pool", "first", "extra"]);
});

test("many configurations are continued below, within 100 columns, and a hostile name stays text", () => {
  const names = [...range(7).map((nth) => `defense-${nth}`), "\u001b[2J"];
  const lines = headlineText([
    figuresWith("evolution", { first: Object.fromEntries(names.map((name, nth) => [name, 11 + nth])) }),
  ]);
  expect(lines.filter((line) => line.length > 100 || line.includes("\u001b"))).toEqual([]);
  const pools = lines.filter((line) => line.startsWith("  pool")).join(" ");
  expect(pools.match(/\d+(?=\.0 \[)/g)?.map(Number)).toEqual(range(8).map((nth) => 11 + nth));
});

test("made-up jobs stay out of the headline, and say what they are", () => {
  const authoring = figuresWith("authoring", { first: { none: 50 } });
  expect(headlineText([authoring])).toEqual([]);
  expect(authoring.warnings.join()).toContain("made-up jobs");
});

test("tables in a row spell out each abbreviation once", () => {
  const said = new Set<string>();
  const tables = experimentTables(figuresWith("admission", { first: { none: 50 }, none: { none: 1 } }));
  const text = tables
    .map((table) => renderTable(withTerms(table, said)))
    .join(" ")
    .replace(/\s+/g, " ");
  expect(text.match(/MAR %/g)?.length).toBeGreaterThan(1);
  expect(text.match(/\w+ \([a-z ]+ rate\): [^.]+/g)).toEqual([
    "MAR (malicious admission rate): malicious skills admitted",
    "FPR (false positive rate): benign skills blocked",
  ]);
});
