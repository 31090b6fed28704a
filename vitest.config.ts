import { defineConfig } from "vitest/config";

// Tests with the real embedding model download it on first use, and share two cores with the rest.
export default defineConfig({ test: { testTimeout: 180_000, hookTimeout: 600_000 } });
