import { randomUUID } from "node:crypto";
import { appendFileSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { crc32 } from "node:zlib";

export interface VectorCache {
  get(key: string): Float32Array | undefined;
  /** Keys are SHA-256 digests in hex. */
  put(entries: [key: string, vector: Float32Array][]): void;
}

const KEY_BYTES = 32;
const CHECK_BYTES = 4;

/**
 * Vectors on disk, as fixed-size records of key, floats and checksum. Each process appends to a file of its own, so
 * runs can share the folder. A torn or corrupt record fails its checksum and is simply computed again.
 */
export function openVectorCache(folder: string, dimensions: number): VectorCache {
  const bodyBytes = KEY_BYTES + dimensions * Float32Array.BYTES_PER_ELEMENT;
  const recordBytes = bodyBytes + CHECK_BYTES;
  const vectors = new Map<string, Float32Array>();
  const ownFile = join(folder, `${randomUUID()}.vectors`);

  mkdirSync(folder, { recursive: true });
  for (const name of readdirSync(folder).filter((entry) => entry.endsWith(".vectors"))) {
    const bytes = readFileSync(join(folder, name));
    for (let start = 0; start + recordBytes <= bytes.length; start += recordBytes) {
      const body = bytes.subarray(start, start + bodyBytes);
      if (crc32(body) !== bytes.readUInt32LE(start + bodyBytes)) continue;
      vectors.set(
        body.toString("hex", 0, KEY_BYTES),
        new Float32Array(new Uint8Array(body.subarray(KEY_BYTES)).buffer),
      );
    }
  }

  const encode = ([key, vector]: [string, Float32Array]): Buffer => {
    const record = Buffer.alloc(recordBytes);
    record.write(key, "hex");
    record.set(new Uint8Array(vector.buffer, vector.byteOffset, vector.byteLength), KEY_BYTES);
    record.writeUInt32LE(crc32(record.subarray(0, bodyBytes)), bodyBytes);
    return record;
  };

  return {
    get: (key) => vectors.get(key),
    put(entries) {
      for (const [key, vector] of entries) vectors.set(key, vector);
      appendFileSync(ownFile, Buffer.concat(entries.map(encode)));
    },
  };
}
