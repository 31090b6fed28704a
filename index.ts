export { type BenchOptions, type BenchResult, bench } from "./app/library.ts";
export * from "./app/plugin-api.ts";
export { createRegistry } from "./app/registry.ts";
export type { Registry, RegistryOptions } from "./toolkit/governance/registry-types.ts";
