import { z } from "zod";
import { createInternalRegistry } from "./registry.ts";
import type { Registry, RegistryOptions } from "./registry-types.ts";
import { checked } from "./saved.ts";

/** Strict, since a misspelt `saved` would start an empty registry that is then saved over the real one. */
const optionsSchema = z.strictObject({ policy: z.unknown(), saved: z.unknown(), now: z.function() }).partial();

/**
 * Takes your own skills through a scan, tests, an approval and a canary. Pass `saved` to continue a saved registry.
 *
 * @example
 * const registry = createRegistry({ policy: { workspaces: ["workspace/"] } });
 * for (const skill of (await readSkills("skills")).skills) console.log(await registry.test(registry.submit(skill)));
 */
export function createRegistry(options: RegistryOptions = {}): Registry {
  checked("The registry's options", optionsSchema, options);
  const {
    review: _review,
    details: _details,
    run,
    ...registry
  } = createInternalRegistry({ ...options, now: options.now ?? Date.now });
  return {
    ...registry,
    async run(id, task) {
      const { sandbox: _sandbox, ...result } = await run(id, task);
      return result;
    },
  };
}
