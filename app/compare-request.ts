import type { Gate } from "../harness/engine/metrics/gate.ts";
import { readConfigFile } from "./config-file.ts";
import { checkBalance, LIMITS } from "./gate.ts";
import { keyed, parseFlags, share } from "./setting-types.ts";
import { DEFAULT_MAX_ERROR_RATE } from "./settings.ts";

/** Values as typed, by flag name. */
export interface CompareFlags extends Record<string, unknown> {
  config?: string;
}

const flagSettings = keyed({ ...LIMITS, "max-error-rate": share });

/** Reads only the gate and the error rate from a configuration file, so that `bench` and `compare` can share one. */
export async function buildCompareRequest({
  config,
  ...flags
}: CompareFlags): Promise<{ gate?: Gate; maxErrorRate: number }> {
  const { "max-error-rate": errorRate, ...limits } = parseFlags(flagSettings, flags);
  const { value, blame } = await readConfigFile(config, () => false);
  const gate = value.gate || Object.keys(limits).length > 0 ? { ...value.gate, ...limits } : undefined;
  try {
    if (gate) checkBalance(gate);
  } catch (error) {
    blame(error);
  }
  return { gate, maxErrorRate: errorRate ?? value["max-error-rate"] ?? DEFAULT_MAX_ERROR_RATE };
}
