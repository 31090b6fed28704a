export { type BenchOptions, type BenchResult, bench } from "./app/library.ts";
export * from "./app/plugin-api.ts";
