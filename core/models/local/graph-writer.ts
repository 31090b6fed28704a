import { appendFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { encodeModel, type OnnxGraph, type OnnxNode, type OnnxValue } from "./onnx-proto.ts";

const WEIGHTS_FILE = "model.onnx_data";
/** onnxruntime maps external weights into memory, and its kernels want them aligned. */
const ALIGNMENT_BYTES = 4096;

/** Methods that return a string return the name of the value that they added. */
export interface GraphWriter {
  input(value: OnnxValue): string;
  output(value: OnnxValue): string;
  integers(values: number[], dims: number[]): string;
  weights(values: Float32Array | Uint8Array, dims: number[]): Promise<string>;
  /** The first output gets a fresh name unless `outputs` says otherwise. */
  node(op: string, inputs: string[], options?: Partial<Omit<OnnxNode, "op" | "inputs">>): string;
  finish(): Promise<void>;
}

/** Writes model.onnx into `folder`. Weights go to a second file as they come, which keeps memory use low. */
export function graphWriter(folder: string): GraphWriter {
  const graph: OnnxGraph = { inputs: [], outputs: [], initializers: [], nodes: [] };
  let offset = 0;
  const initializerName = () => `constant.${graph.initializers.length}`;
  const add = <T extends OnnxValue>(list: T[], value: T): string => {
    list.push(value);
    return value.name;
  };

  return {
    input: (value) => add(graph.inputs, value),
    output: (value) => add(graph.outputs, value),
    integers(values, dims) {
      const data = new Uint8Array(BigInt64Array.from(values, BigInt).buffer);
      return add(graph.initializers, { name: initializerName(), type: "int64", dims, data });
    },
    async weights(values, dims) {
      const data = { location: WEIGHTS_FILE, offset, length: values.byteLength };
      offset += Math.ceil(data.length / ALIGNMENT_BYTES) * ALIGNMENT_BYTES;
      await appendFile(join(folder, WEIGHTS_FILE), new Uint8Array(values.buffer, values.byteOffset, data.length));
      await appendFile(join(folder, WEIGHTS_FILE), new Uint8Array(offset - data.offset - data.length));
      const type = values instanceof Float32Array ? "float32" : "uint8";
      return add(graph.initializers, { name: initializerName(), type, dims, data });
    },
    node(op, inputs, options) {
      const fresh = `${op}.${graph.nodes.length}`;
      graph.nodes.push({ op, inputs, outputs: [fresh], ...options });
      return options?.outputs?.[0] ?? fresh;
    },
    finish: () => writeFile(join(folder, "model.onnx"), encodeModel(graph)),
  };
}
