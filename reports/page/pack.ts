import { deflateSync } from "node:zlib";
import { chunks } from "../../core/util/collections.ts";
import type { Block } from "./data.ts";

function columnOf(items: unknown[]): Block[string] {
  const values: unknown[] = [];
  const seen = new Map<string, number>();
  const picks = items.map((item) => {
    const key = JSON.stringify(item);
    const pick = seen.get(key) ?? values.push(item) - 1;
    seen.set(key, pick);
    return pick;
  });
  return { values, picks };
}

/** A list of records with the same fields, in blocks, so that the browser unpacks only a record's neighbours. */
export function packedList<T extends object>(name: string, records: T[], size: number): string[] {
  return chunks(records, size).map((part, number) => {
    const fields = Object.keys(part[0] as T) as (keyof T)[];
    const block = Object.fromEntries(fields.map((field) => [field, columnOf(part.map((record) => record[field]))]));
    // Base64 has no character that could end the element.
    const content = deflateSync(JSON.stringify(block), { level: 9, memLevel: 9 }).toString("base64");
    return `<script type="text/plain" id="${name}-${number}"${number === 0 ? ` data-size="${size}"` : ""}>${content}</script>`;
  });
}
