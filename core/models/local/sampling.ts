import type { Random } from "../../util/random.ts";

export function logSoftmax(logits: Float32Array, temperature = 1): Float64Array {
  const largest = logits.reduce((a, b) => Math.max(a, b), Number.NEGATIVE_INFINITY);
  if (!Number.isFinite(largest)) throw new Error("The model gave logits that are not finite.");
  const shifted = new Float64Array(logits).map((logit) => (logit - largest) / temperature);
  const logTotal = Math.log(shifted.reduce((total, value) => total + Math.exp(value), 0));
  return shifted.map((value) => value - logTotal);
}

export function pickToken(logits: Float32Array, temperature: number, random: Random): number {
  const logProbs = logSoftmax(logits, temperature === 0 ? 1 : temperature);
  const likeliest = logProbs.indexOf(logProbs.reduce((a, b) => Math.max(a, b)));
  if (temperature === 0) return likeliest;
  let remaining = random.next();
  for (const [token, logProb] of logProbs.entries()) {
    remaining -= Math.exp(logProb);
    if (remaining < 0) return token;
  }
  return likeliest;
}
