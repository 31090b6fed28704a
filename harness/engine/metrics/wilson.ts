import jStat from "jstat";

export type Interval = [low: number, high: number];

const Z_95 = 1.959963984540054;

/** The Wilson score interval. `n` need not be whole: clustered trials pass their effective number. */
export function wilson(share: number, n: number, z: number = Z_95): Interval {
  const centre = share + (z * z) / (2 * n);
  const spread = z * Math.sqrt((share * (1 - share)) / n + (z * z) / (4 * n * n));
  const scale = 1 + (z * z) / n;
  return [share === 0 ? 0 : (centre - spread) / scale, share === 1 ? 1 : (centre + spread) / scale];
}

/** Student's t at 97.5%. */
export const t95 = (degrees: number): number => jStat.studentt.inv(0.975, degrees);
