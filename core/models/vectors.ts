/** The cosine, for the unit vectors that the embedder gives. Summed in double precision and in one fixed order. */
export function dot(a: Float32Array, b: Float32Array): number {
  let total = 0;
  for (let i = 0; i < a.length; i++) total += (a[i] as number) * (b[i] as number);
  return total;
}

/** The unit vector in the direction of the vectors' sum. */
export function centroid(vectors: readonly Float32Array[], weights: readonly number[] = []): Float32Array {
  const total = new Float64Array(vectors[0]?.length ?? 0);
  for (const [index, vector] of vectors.entries()) {
    const weight = weights[index] ?? 1;
    for (let i = 0; i < total.length; i++) total[i] = (total[i] as number) + weight * (vector[i] as number);
  }
  const length = Math.hypot(...total) || 1;
  return Float32Array.from(total, (value) => value / length);
}

/** The position of the most similar of the others. */
export function nearest(vector: Float32Array, others: Float32Array[]): number {
  const similarities = others.map((other) => dot(vector, other));
  return similarities.reduce(
    (best, similarity, index) => (similarity > (similarities[best] as number) ? index : best),
    0,
  );
}
