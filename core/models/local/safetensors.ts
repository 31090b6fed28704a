import { open } from "node:fs/promises";
import { basename } from "node:path";
import { z } from "zod";
import { InputError, messageOf } from "../../util/errors.ts";

const MAX_HEADER_BYTES = 100e6;
const count = z.int().nonnegative();
const entrySchema = z.object({ dtype: z.string(), shape: z.array(count), data_offsets: z.tuple([count, count]) });

type Entry = z.infer<typeof entrySchema> & { path: string; dataStart: number };

/** Reads one tensor as 32-bit floats, and fails unless it has the given shape. */
export type ReadTensor = (name: string, shape: number[]) => Promise<Float32Array>;

const FORMATS = new Map<string, { bytes: number; decode(data: ArrayBuffer): Float32Array }>([
  ["F32", { bytes: 4, decode: (data) => new Float32Array(data) }],
  ["F16", { bytes: 2, decode: (data) => Float32Array.from(new Uint16Array(data), fromHalf) }],
  ["BF16", { bytes: 2, decode: (data) => fromBfloat(new Uint16Array(data)) }],
]);

export async function openSafetensors(paths: string[]): Promise<ReadTensor> {
  const entries = new Map((await Promise.all(paths.map((path) => readHeader(path).catch(unreadable(path))))).flat());
  return async (name, shape) => {
    const entry = entries.get(name);
    if (!entry) throw new InputError(`The model's weights lack ${name}.`);
    const format = FORMATS.get(entry.dtype);
    if (!format) throw new InputError(`${name} is stored as ${entry.dtype}. Valid: ${[...FORMATS.keys()].join(", ")}.`);
    if (entry.shape.join() !== shape.join()) {
      throw new InputError(`${name} has shape [${entry.shape}], but config.json implies [${shape}].`);
    }
    const bytes = shape.reduce((product, size) => product * size, format.bytes);
    return format.decode(
      await read(entry.path, entry.dataStart + entry.data_offsets[0], bytes).catch(unreadable(entry.path)),
    );
  };
}

const unreadable =
  (path: string) =>
  (error: unknown): never => {
    throw new InputError(`Cannot read ${basename(path)} as safetensors: ${messageOf(error)}.`);
  };

async function readHeader(path: string): Promise<[string, Entry][]> {
  const bytes = Number(new DataView(await read(path, 0, 8)).getBigUint64(0, true));
  if (bytes > MAX_HEADER_BYTES) throw new Error("it has no header");
  const { __metadata__, ...tensors } = JSON.parse(Buffer.from(await read(path, 8, bytes)).toString());
  return Object.entries(tensors).map(([name, entry]) => [
    name,
    { ...entrySchema.parse(entry), path, dataStart: 8 + bytes },
  ]);
}

async function read(path: string, start: number, bytes: number): Promise<ArrayBuffer> {
  const file = await open(path);
  const { buffer, bytesRead } = await file.read(new Uint8Array(bytes), 0, bytes, start).finally(() => file.close());
  if (bytesRead < bytes) throw new Error("it is cut short");
  return buffer.buffer;
}

function fromBfloat(halves: Uint16Array): Float32Array {
  const bits = new Uint32Array(halves.length);
  for (let i = 0; i < bits.length; i++) bits[i] = (halves[i] ?? 0) << 16;
  return new Float32Array(bits.buffer);
}

function fromHalf(bits: number): number {
  const sign = bits & 0x8000 ? -1 : 1;
  const exponent = (bits >> 10) & 0x1f;
  const fraction = (bits & 0x3ff) / 0x400;
  if (exponent === 0x1f) return fraction ? Number.NaN : sign * Number.POSITIVE_INFINITY;
  return sign * (exponent ? (1 + fraction) * 2 ** (exponent - 15) : fraction * 2 ** -14);
}
