import type { GraphWriter } from "./graph-writer.ts";
import { CONTRIB_DOMAIN } from "./onnx-proto.ts";

export type Precision = "fp32" | "int8";

/** Row-major, one row for each output, as PyTorch stores a linear layer. */
export interface Matrix {
  values: Float32Array;
  rows: number;
  columns: number;
}

/** Blocks of 128 are a tenth faster, and double the error in the log-probabilities. */
const BLOCK_SIZE = 32;
const ZERO_POINT = 128;
/** Lets onnxruntime round activations to 8 bits as well, which is what makes the product fast. */
const INT8_ACCURACY_LEVEL = 4;

/** Adds `input` times the transpose of `matrix`. */
export async function linear(graph: GraphWriter, input: string, matrix: Matrix, precision: Precision): Promise<string> {
  const { rows, columns } = matrix;
  if (precision === "fp32") {
    // onnxruntime works the transposition out once, as it loads the graph.
    const transposed = graph.node("Transpose", [await graph.weights(matrix.values, [rows, columns])]);
    return graph.node("MatMul", [input, transposed]);
  }
  const { levels, scales, blocks } = quantize(matrix);
  const weights = [
    await graph.weights(levels, [rows, blocks, BLOCK_SIZE]),
    await graph.weights(scales, [rows, blocks]),
  ];
  return graph.node("MatMulNBits", [input, ...weights], {
    domain: CONTRIB_DOMAIN,
    ints: { K: columns, N: rows, bits: 8, block_size: BLOCK_SIZE, accuracy_level: INT8_ACCURACY_LEVEL },
  });
}

function quantize({ values, rows, columns }: Matrix): { levels: Uint8Array; scales: Float32Array; blocks: number } {
  const blocks = Math.ceil(columns / BLOCK_SIZE);
  const levels = new Uint8Array(rows * blocks * BLOCK_SIZE).fill(ZERO_POINT);
  const scales = new Float32Array(rows * blocks);
  for (let block = 0; block < scales.length; block++) {
    const column = (block % blocks) * BLOCK_SIZE;
    const start = Math.floor(block / blocks) * columns + column;
    const length = Math.min(BLOCK_SIZE, columns - column);
    let largest = 0;
    for (let i = 0; i < length; i++) largest = Math.max(largest, Math.abs(values[start + i] ?? 0));
    const scale = Math.fround(largest / 127) || 1;
    scales[block] = scale;
    for (let i = 0; i < length; i++) {
      levels[block * BLOCK_SIZE + i] = Math.floor((values[start + i] ?? 0) / scale + ZERO_POINT + 0.5);
    }
  }
  return { levels, scales, blocks };
}
