export const PRECISIONS = ["int4", "int8", "fp32"] as const;
export type Precision = (typeof PRECISIONS)[number];

/** Weights that share one scale. A row must hold a whole number of blocks. */
export const BLOCK_SIZE = 32;

interface Encoding {
  /** ggml's number for the type. */
  type: number;
  bytesPerBlock: number;
  encode(values: Float32Array): Uint8Array;
}

/** ggml's Q4_0, Q8_0 and F32. */
export const ENCODINGS: Record<Precision, Encoding> = {
  int4: { type: 2, bytesPerBlock: 18, encode: (values) => inBlocks(values, 18, fourBits) },
  int8: { type: 8, bytesPerBlock: 34, encode: (values) => inBlocks(values, 34, eightBits) },
  fp32: {
    type: 0,
    bytesPerBlock: 4 * BLOCK_SIZE,
    encode: (values) => new Uint8Array(values.buffer, values.byteOffset, values.byteLength),
  },
};

/** Writes the levels of the block at `from` to `to`, and returns its scale. `peak` is its value furthest from zero. */
type WriteLevels = (values: Float32Array, from: number, peak: number, bytes: Uint8Array, to: number) => number;

function inBlocks(values: Float32Array, bytesPerBlock: number, writeLevels: WriteLevels): Uint8Array {
  const bytes = new Uint8Array((values.length / BLOCK_SIZE) * bytesPerBlock);
  for (let from = 0, to = 0; from < values.length; from += BLOCK_SIZE, to += bytesPerBlock) {
    let peak = 0;
    for (let i = from; i < from + BLOCK_SIZE; i++) {
      const value = values[i] ?? 0;
      if (Math.abs(value) > Math.abs(peak)) peak = value;
    }
    const scale = toHalf(writeLevels(values, from, peak, bytes, to + 2));
    bytes[to] = scale;
    bytes[to + 1] = scale >> 8;
  }
  return bytes;
}

const { fround } = Math;

const fourBits: WriteLevels = (values, from, peak, bytes, to) => {
  // Levels run from -8 to 7, so the peak gets the side that reaches further.
  const scale = peak / -8;
  const inverse = scale ? fround(1 / scale) : 0;
  for (let i = 0; i < BLOCK_SIZE / 2; i++) {
    const low = fround(fround((values[from + i] ?? 0) * inverse) + 8.5) | 0;
    const high = fround(fround((values[from + i + BLOCK_SIZE / 2] ?? 0) * inverse) + 8.5) | 0;
    // Subtracting the fifth bit turns 16 into 15.
    bytes[to + i] = (low - (low >> 4)) | ((high - (high >> 4)) << 4);
  }
  return scale;
};

const eightBits: WriteLevels = (values, from, peak, bytes, to) => {
  const scale = fround(Math.abs(peak) / 127);
  const inverse = scale ? fround(1 / scale) : 0;
  // Halves round away from zero. The offset keeps the sum positive, where `| 0` rounds down.
  for (let i = 0; i < BLOCK_SIZE; i++) {
    const level = fround((values[from + i] ?? 0) * inverse);
    bytes[to + i] = (level * (1 + 2 ** -30) + 256.5) | 0;
  }
  return scale;
};

/** The bits of the nearest 16-bit float, with ties to even. */
function toHalf(value: number): number {
  const size = Math.abs(value);
  const exponent = 31 - Math.clz32(Math.max(1, size * 2 ** 14));
  const steps = (size * 2 ** 24) / (1 << exponent);
  const rounded = Math.round(steps);
  const even = rounded - steps === 0.5 ? rounded & ~1 : rounded;
  return (value < 0 ? 0x8000 : 0) | ((exponent << 10) + even);
}
