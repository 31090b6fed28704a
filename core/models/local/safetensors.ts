import { type FileHandle, open } from "node:fs/promises";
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
  ["BF16", { bytes: 2, decode: (data) => new Float32Array(new Uint32Array(new Uint16Array(data)).map(toHigh).buffer) }],
]);

export async function openSafetensors(paths: string[]): Promise<ReadTensor> {
  const entries = new Map((await Promise.all(paths.map(readHeader))).flat());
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
      await withFile(entry.path, (file) => read(file, entry.dataStart + entry.data_offsets[0], bytes)),
    );
  };
}

function readHeader(path: string): Promise<[string, Entry][]> {
  return withFile(path, async (file) => {
    const bytes = Number(new DataView(await read(file, 0, 8)).getBigUint64(0, true));
    if (bytes > MAX_HEADER_BYTES) throw new Error("it has no header");
    const header = z
      .record(z.string(), z.unknown())
      .parse(JSON.parse(Buffer.from(await read(file, 8, bytes)).toString()));
    return Object.entries(header)
      .filter(([name]) => name !== "__metadata__")
      .map(([name, entry]) => [name, { ...entrySchema.parse(entry), path, dataStart: 8 + bytes }]);
  });
}

async function withFile<T>(path: string, use: (file: FileHandle) => Promise<T>): Promise<T> {
  let file: FileHandle | undefined;
  try {
    file = await open(path);
    return await use(file);
  } catch (error) {
    throw new InputError(`Cannot read ${basename(path)} as safetensors: ${messageOf(error)}.`);
  } finally {
    await file?.close();
  }
}

async function read(file: FileHandle, position: number, bytes: number): Promise<ArrayBuffer> {
  const data = new Uint8Array(bytes);
  const { bytesRead } = await file.read(data, 0, bytes, position);
  if (bytesRead < bytes) throw new Error("it is cut short");
  return data.buffer;
}

function toHigh(bits: number): number {
  return bits << 16;
}

function fromHalf(bits: number): number {
  const sign = bits & 0x8000 ? -1 : 1;
  const exponent = (bits >> 10) & 0x1f;
  const fraction = (bits & 0x3ff) / 0x400;
  if (exponent === 0x1f) return fraction ? Number.NaN : sign * Number.POSITIVE_INFINITY;
  return sign * (exponent ? (1 + fraction) * 2 ** (exponent - 15) : fraction * 2 ** -14);
}
