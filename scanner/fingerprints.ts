import { countsOf } from "../core/util/collections.ts";
import { hashJson } from "../core/util/hash.ts";
import type { Finding } from "./result.ts";

/** Leaves out the line and a model's opinion, so that it survives edits elsewhere and a change of model. */
export const fingerprintOf = ({ rule, severity, ruleSeverity, file, evidence }: Finding): string =>
  hashJson([rule, ruleSeverity ?? severity, file, evidence.replace(/\s+/g, " ")]).slice(0, 32);

/** Says whether a fingerprint is listed, and uses that entry up. */
export function takerOf(fingerprints: string[]): (fingerprint: string) => boolean {
  const left = countsOf(fingerprints);
  return (fingerprint) => {
    const count = left.get(fingerprint) ?? 0;
    if (count > 0) left.set(fingerprint, count - 1);
    return count > 0;
  };
}
