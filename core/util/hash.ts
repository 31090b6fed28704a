import { hash } from "node:crypto";
import { mapFields } from "./collections.ts";

export function sha256(data: string | Uint8Array): string {
  return hash("sha256", data);
}

/** Orders by code unit, which unlike `localeCompare` is the same on every machine. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

function withSortedKeys(value: unknown): unknown {
  if (value === null || typeof value !== "object") return value;
  if (Array.isArray(value)) return value.map(withSortedKeys);
  const fields = value as Record<string, unknown>;
  if (typeof fields.toJSON === "function") return withSortedKeys(fields.toJSON());
  return mapFields(fields, withSortedKeys, Object.keys(fields).sort());
}

/** JSON with sorted keys, so that equal values give equal text. */
export function canonicalJson(value: unknown): string {
  return JSON.stringify(withSortedKeys(value));
}

export function hashJson(value: unknown): string {
  return sha256(canonicalJson(value));
}
