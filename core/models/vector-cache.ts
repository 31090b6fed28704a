import { randomUUID } from "node:crypto";
import { appendFileSync, mkdirSync, readdirSync, readSync } from "node:fs";
import { join } from "node:path";
import { crc32 } from "node:zlib";
import { sharedDescriptor } from "../util/descriptor.ts";
import { orUndefined } from "../util/errors.ts";
import { writing } from "../util/files.ts";

const KEY_BYTES = 32;
const CHECK_BYTES = 4;
const RECORDS_PER_READ = 4096;

/**
 * Vectors on disk, as fixed-size records of key, floats and checksum. Each process appends to a file of its own, so
 * runs can share the folder. A torn or corrupt record fails its checksum and is simply computed again. Only the
 * vectors that are asked for are loaded, so one large run does not weigh on all that follow it.
 */
export function openVectorCache(folder: string, dimensions: number) {
  const bodyBytes = KEY_BYTES + dimensions * Float32Array.BYTES_PER_ELEMENT;
  const recordBytes = bodyBytes + CHECK_BYTES;
  const isWhole = (record: Buffer): boolean =>
    record.length === recordBytes && crc32(record.subarray(0, bodyBytes)) === record.readUInt32LE(bodyBytes);
  const places = new Map<string, { path: string; start: number }>();
  const vectors = new Map<string, Float32Array>();
  const ownFile = join(folder, `${randomUUID()}.vectors`);
  const buffer = Buffer.allocUnsafe(RECORDS_PER_READ * recordBytes);
  const open = sharedDescriptor("r");
  /** As much of the file from `start` as fits. A file that cannot be read holds nothing. */
  const readInto = (target: Buffer, path: string, start: number): Buffer =>
    target.subarray(0, orUndefined(() => readSync(open(path), target, 0, target.length, start)) ?? 0);

  writing(folder, () => mkdirSync(folder, { recursive: true }));
  for (const name of readdirSync(folder).filter((entry) => entry.endsWith(".vectors"))) {
    const path = join(folder, name);
    for (let offset = 0, full = true; full; offset += buffer.length) {
      const bytes = readInto(buffer, path, offset);
      full = bytes.length === buffer.length;
      for (let start = 0; start < bytes.length; start += recordBytes) {
        const record = bytes.subarray(start, start + recordBytes);
        if (isWhole(record)) places.set(record.toString("hex", 0, KEY_BYTES), { path, start: offset + start });
      }
    }
  }

  const load = (key: string): Float32Array | undefined => {
    const place = places.get(key);
    const record = place && readInto(buffer.subarray(0, recordBytes), place.path, place.start);
    if (!record || !isWhole(record)) return undefined;
    const vector = new Float32Array(new Uint8Array(record.subarray(KEY_BYTES, bodyBytes)).buffer);
    vectors.set(key, vector);
    return vector;
  };

  const encode = ([key, vector]: [string, Float32Array]): Buffer => {
    const record = Buffer.alloc(recordBytes);
    record.write(key, "hex");
    record.set(new Uint8Array(vector.buffer, vector.byteOffset, vector.byteLength), KEY_BYTES);
    record.writeUInt32LE(crc32(record.subarray(0, bodyBytes)), bodyBytes);
    return record;
  };

  return {
    get: (key: string) => vectors.get(key) ?? load(key),
    /** Keys are SHA-256 digests in hex. */
    put(entries: [key: string, vector: Float32Array][]): void {
      for (const [key, vector] of entries) vectors.set(key, vector);
      writing(ownFile, () => appendFileSync(ownFile, Buffer.concat(entries.map(encode))));
    },
  };
}
