export { type BenchOptions, type BenchResult, bench } from "./app/library.ts";
export * from "./app/plugin-api.ts";
export { createRegistry } from "./app/registry.ts";
export type { Registry, RegistryOptions } from "./harness/governance/registry-types.ts";
