import { appendFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { ATTRIBUTE_TYPES, DATA_TYPES, EXTERNAL_LOCATION, encodeModel } from "./onnx-proto.ts";

const WEIGHTS_FILE = "model.onnx_data";
/** onnxruntime maps external weights into memory, and its kernels want them aligned. */
const ALIGNMENT_BYTES = 4096;

type DataType = keyof typeof DATA_TYPES;
type Value = { name: string; type: DataType; dims: (number | string)[] };
type Graph = Record<"inputs" | "outputs" | "initializers" | "nodes", object[]>;
type Attributes = Record<string, number>;
type NodeOptions = { domain?: string; outputs?: string[]; ints?: Attributes; floats?: Attributes };

/** Methods that return a string return the name of the value that they added. */
export type GraphWriter = ReturnType<typeof graphWriter>;

/** Writes model.onnx into `folder`. Weights go to a second file as they come, which keeps memory use low. */
export function graphWriter(folder: string) {
  const graph: Graph = { inputs: [], outputs: [], initializers: [], nodes: [] };
  let offset = 0;

  function declare(list: object[], { name, type, dims }: Value): string {
    const shape = { dims: dims.map((dim) => (typeof dim === "number" ? { size: dim } : { symbol: dim })) };
    list.push({ name, type: { tensor: { dataType: DATA_TYPES[type], shape } } });
    return name;
  }

  function constant(type: DataType, dims: number[], data: object): string {
    const name = `constant.${graph.initializers.length}`;
    graph.initializers.push({ name, dims, dataType: DATA_TYPES[type], ...data });
    return name;
  }

  return {
    input: (value: Value) => declare(graph.inputs, value),
    output: (value: Value) => declare(graph.outputs, value),
    integers: (values: number[], dims: number[]) =>
      constant("int64", dims, { rawData: new Uint8Array(BigInt64Array.from(values, BigInt).buffer) }),
    async weights(values: Float32Array | Uint8Array, dims: number[]): Promise<string> {
      const data = { location: WEIGHTS_FILE, offset, length: values.byteLength };
      offset += Math.ceil(data.length / ALIGNMENT_BYTES) * ALIGNMENT_BYTES;
      await appendFile(join(folder, WEIGHTS_FILE), new Uint8Array(values.buffer, values.byteOffset, data.length));
      await appendFile(join(folder, WEIGHTS_FILE), new Uint8Array(offset - data.offset - data.length));
      const externalData = Object.entries(data).map(([key, value]) => ({ key, value: String(value) }));
      const type = values instanceof Float32Array ? "float32" : "uint8";
      return constant(type, dims, { dataLocation: EXTERNAL_LOCATION, externalData });
    },
    /** The first output gets a fresh name unless `outputs` says otherwise. */
    node(op: string, inputs: string[], { ints = {}, floats = {}, ...options }: NodeOptions = {}): string {
      const fresh = `${op}.${graph.nodes.length}`;
      const attributes = [
        ...Object.entries(ints).map(([name, i]) => ({ name, i, type: ATTRIBUTE_TYPES.int })),
        ...Object.entries(floats).map(([name, f]) => ({ name, f, type: ATTRIBUTE_TYPES.float })),
      ];
      graph.nodes.push({ op, inputs, outputs: [fresh], attributes, ...options });
      return options.outputs?.[0] ?? fresh;
    },
    finish: () => writeFile(join(folder, "model.onnx"), encodeModel({ name: "decoder", ...graph })),
  };
}
