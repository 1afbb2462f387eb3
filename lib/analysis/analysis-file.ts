// An analysis as bytes: a checksum, the length of its content, its content, and the rest.
import { deserialize, serialize } from "node:v8";
import { crc32 } from "node:zlib";
import { LRUCache } from "lru-cache";
import type { Analysis, PageContent } from "./analysis";

/** Raise it when `Analysis` or its bytes change shape. Files of the old shape are then never read, and are evicted. */
export const SHAPE = 4;

const [CHECKSUM_BYTES, HEADER_BYTES] = [4, 8];

/** A worker's page is read again after each of its steps. Its content is the slow part, and stays the same. */
const contents = new LRUCache<string, { content: PageContent | null }>({ maxSize: 8 * 1024 * 1024 });

export function encodeAnalysis({ extract: { content, ...extract }, ...steps }: Analysis): Buffer {
  const first = serialize(content);
  const bytes = Buffer.concat([Buffer.alloc(HEADER_BYTES), first, serialize({ ...steps, extract })]);
  bytes.writeUInt32BE(first.length, CHECKSUM_BYTES);
  bytes.writeUInt32BE(crc32(bytes.subarray(CHECKSUM_BYTES)));
  return bytes;
}

/** Throws for a damaged file, which might still deserialize, into a shape that nothing expects. */
export function decodeAnalysis(bytes: Buffer): Analysis {
  if (bytes.readUInt32BE() !== crc32(bytes.subarray(CHECKSUM_BYTES))) throw new Error("The file is damaged.");
  const end = HEADER_BYTES + bytes.readUInt32BE(CHECKSUM_BYTES);
  const [first, rest] = [bytes.subarray(HEADER_BYTES, end), deserialize(bytes.subarray(end))];
  const key = `${rest.url} ${crc32(first)}`;
  const known = contents.get(key) ?? { content: deserialize(first) };
  contents.set(key, known, { size: first.length });
  return { ...rest, extract: { ...rest.extract, ...known } };
}
