import { z } from "zod";
import { callable } from "../harness/engine/plugins/shapes.ts";
import { createGovernor } from "../toolkit/governance/registry.ts";
import type { Registry, RegistryOptions } from "../toolkit/governance/registry-types.ts";
import { checked } from "../toolkit/governance/saved.ts";
import { scanFailures } from "../toolkit/governance/scan-failures.ts";

/** Strict, since a misspelt `saved` would start an empty registry that is then saved over the real one. */
const optionsSchema = z.strictObject({ policy: z.unknown(), saved: z.unknown(), now: callable }).partial();

/** Governs your own skills: a new registry, or a saved one once it is checked. */
export function createRegistry(options: RegistryOptions = {}): Registry {
  checked("The registry's options", optionsSchema, options);
  const {
    review: _review,
    run,
    ...registry
  } = createGovernor({ ...options, now: options.now ?? Date.now, scan: scanFailures });
  return {
    ...registry,
    async run(id, task) {
      const { sandbox: _sandbox, ...result } = await run(id, task);
      return result;
    },
  };
}
