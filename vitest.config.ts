import { defineConfig } from "vitest/config";

// Tests with the real embedding model download it on first use, and share two cores with the rest.
// By default one core is left free, which on two cores runs one file at a time, through every wait for a server.
export default defineConfig({ test: { maxWorkers: "100%", testTimeout: 180_000, hookTimeout: 600_000 } });
