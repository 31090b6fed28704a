export { type BenchOptions, type BenchResult, bench, type ScanOptions, scan } from "./app/library.ts";
export * from "./app/plugin-api.ts";
export type { ScanResult } from "./scanner/output/formats.ts";
export { createRegistry } from "./toolkit/governance/public-registry.ts";
export type { Registry, RegistryOptions } from "./toolkit/governance/registry-types.ts";
