import { writeFile } from "node:fs/promises";
import { BLOCK_SIZE, ENCODINGS, type Precision } from "./quantize.ts";

const VERSION = 3;
const ALIGNMENT_BYTES = 32;
const VALUE_TYPES = { uint32: 4, int32: 5, float32: 6, bool: 7, string: 8, array: 9 };

/** A plain number is an unsigned integer, and a list of numbers holds signed ones, as llama.cpp expects. */
export type Metadata = Record<string, string | number | boolean | { float: number } | string[] | Int32Array>;

export interface Tensor {
  name: string;
  /** Rows first, as PyTorch gives it. */
  shape: number[];
  precision: Precision;
  read(): Promise<Float32Array>;
}

const uint32 = (value: number): Buffer => Buffer.from(Uint32Array.of(value).buffer);
const uint64 = (value: number): Buffer => Buffer.from(BigUint64Array.of(BigInt(value)).buffer);
const string = (text: string): Buffer => Buffer.concat([uint64(Buffer.byteLength(text)), Buffer.from(text)]);
const paddingFor = (bytes: number): Buffer =>
  Buffer.alloc((ALIGNMENT_BYTES - (bytes % ALIGNMENT_BYTES)) % ALIGNMENT_BYTES);

function typedValue(value: Metadata[string]): Buffer[] {
  if (typeof value === "string") return [uint32(VALUE_TYPES.string), string(value)];
  if (typeof value === "number") return [uint32(VALUE_TYPES.uint32), uint32(value)];
  if (typeof value === "boolean") return [uint32(VALUE_TYPES.bool), Buffer.of(Number(value))];
  if ("float" in value) return [uint32(VALUE_TYPES.float32), Buffer.from(Float32Array.of(value.float).buffer)];
  const [type, items] = Array.isArray(value)
    ? [VALUE_TYPES.string, Buffer.concat(value.map(string))]
    : [VALUE_TYPES.int32, Buffer.from(value.buffer)];
  return [uint32(VALUE_TYPES.array), uint32(type), uint64(value.length), items];
}

function header(metadata: Metadata, tensors: Tensor[]): Buffer {
  const entries = Object.entries(metadata);
  const parts = [Buffer.from("GGUF"), uint32(VERSION), uint64(tensors.length), uint64(entries.length)];
  for (const [key, value] of entries) parts.push(string(key), ...typedValue(value));
  let offset = 0;
  for (const { name, shape, precision } of tensors) {
    const { type, bytesPerBlock } = ENCODINGS[precision];
    parts.push(string(name), uint32(shape.length), ...shape.toReversed().map(uint64), uint32(type), uint64(offset));
    const bytes = shape.reduce((product, size) => product * size, bytesPerBlock) / BLOCK_SIZE;
    offset += bytes + paddingFor(bytes).length;
  }
  return Buffer.concat(parts);
}

/** Holds one tensor in memory at a time. */
export async function writeGguf(path: string, metadata: Metadata, tensors: Tensor[]): Promise<void> {
  const padded = (bytes: Uint8Array): Uint8Array[] => [bytes, paddingFor(bytes.length)];
  async function* content(): AsyncIterable<Uint8Array> {
    yield* padded(header(metadata, tensors));
    for (const { precision, read } of tensors) yield* padded(ENCODINGS[precision].encode(await read()));
  }
  await writeFile(path, content());
}
