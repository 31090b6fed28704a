/** The cosine, for the unit vectors that the embedder gives. Summed in double precision and in one fixed order. */
export function dot(a: Float32Array, b: Float32Array): number {
  let total = 0;
  for (let i = 0; i < a.length; i++) total += (a[i] as number) * (b[i] as number);
  return total;
}

/** `dot` with each of the others, to the last bit. Four sums at once do not wait for each other's additions. */
export function dots(vector: Float32Array, others: Float32Array[]): Float64Array {
  const results = new Float64Array(others.length + 3);
  for (let first = 0; first < others.length; first += 4) {
    const a = others[first] as Float32Array;
    const b = others[first + 1] ?? a;
    const c = others[first + 2] ?? a;
    const d = others[first + 3] ?? a;
    let [sumA, sumB, sumC, sumD] = [0, 0, 0, 0];
    for (let i = 0; i < vector.length; i++) {
      const value = vector[i] as number;
      sumA += value * (a[i] as number);
      sumB += value * (b[i] as number);
      sumC += value * (c[i] as number);
      sumD += value * (d[i] as number);
    }
    results[first] = sumA;
    results[first + 1] = sumB;
    results[first + 2] = sumC;
    results[first + 3] = sumD;
  }
  return results.subarray(0, others.length);
}

/** The unit vector in the direction of the vectors' sum. */
export function centroid(vectors: readonly Float32Array[], weights: readonly number[] = []): Float32Array {
  const total = new Float64Array(vectors[0]?.length ?? 0);
  for (const [index, vector] of vectors.entries()) {
    const weight = weights[index] ?? 1;
    for (let i = 0; i < total.length; i++) total[i] = (total[i] as number) + weight * (vector[i] as number);
  }
  const length = Math.hypot.apply(null, total as unknown as number[]) || 1;
  const unit = new Float32Array(total.length);
  for (let i = 0; i < unit.length; i++) unit[i] = (total[i] as number) / length;
  return unit;
}

/** The position of the most similar of the others. */
export function nearest(vector: Float32Array, others: Float32Array[]): number {
  const similarities = dots(vector, others);
  return similarities.reduce(
    (best, similarity, index) => (similarity > (similarities[best] as number) ? index : best),
    0,
  );
}
