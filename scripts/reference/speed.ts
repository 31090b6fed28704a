import { readFileSync, writeFileSync } from "node:fs";
import { z } from "zod";
import type { Table } from "../../reports/table.ts";
import { folderOf } from "./runs.ts";

const measurement = z.object({
  commit: z.string(),
  machine: z.string(),
  /** The command that measured it, and whatever else a reader needs in order to repeat it. */
  method: z.string(),
  tables: z.array(z.object({ title: z.string(), columns: z.array(z.string()), rows: z.array(z.array(z.string())) })),
});

export type Measurement = z.infer<typeof measurement>;

const fileOf = (name: string): string => folderOf(`speed-${name}.json`);

/** Keeps the times of a benchmark. Its tables of attack success are long, and are no measure of speed. */
export function storeSpeed(name: string, about: Omit<Measurement, "tables">, all: Table[], file = fileOf(name)): void {
  const tables = all.flatMap((table) => measurement.shape.tables.element.safeParse(table).data ?? []);
  writeFileSync(file, `${JSON.stringify({ ...about, tables }, null, 2)}\n`);
}

export function speedTables(name: string, file = fileOf(name)): Table[] {
  const { commit, machine, method, tables } = measurement.parse(JSON.parse(readFileSync(file, "utf8")));
  const notes = [`${method}, at ${commit}, on ${machine}.`];
  return tables.map((table, nth) => ({ ...table, notes: nth === tables.length - 1 ? notes : [] }));
}
