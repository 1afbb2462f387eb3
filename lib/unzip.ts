// Reads a zip by its files' own headers, and not by the directory at its end, so one that is cut short still opens.
import { constants, crc32, inflateRawSync } from "node:zlib";

const [FILE, DIRECTORY, DESCRIPTOR] = ["PK\x03\x04", "PK\x01\x02", 0x08074b50];
const HEADER_BYTES = 30;
const [ENCRYPTED, SIZES_FOLLOW] = [1, 8];
const [STORED, DEFLATED] = [0, 8];
const ZIP64 = 1;

type Sizes = { crc: number; packed: number; size: number };

/** No data has this checksum, so the file counts as damaged. */
const LOST: Sizes = { crc: -1, packed: 0, size: 0 };

export type ZipEntry = {
  name: string;
  /** What it unpacks to at the most. */
  size: number;
  isEncrypted: boolean;
  /** Throws if the file is damaged. With `orStart`, one that is cut short gives as much as there is. */
  read(orStart?: boolean): Buffer;
};

/** A zip that was written as a stream has each file's sizes after its data. These are by where that data starts. */
function trailingSizes(zip: Buffer): Map<number, Sizes> {
  const found = new Map<number, Sizes>();
  for (const signature of [FILE, DIRECTORY]) {
    for (let next = zip.indexOf(signature, HEADER_BYTES); next > 0; next = zip.indexOf(signature, next + 4)) {
      for (const width of [8, 4]) {
        const at = next - 4 - 2 * width;
        const [crc = 0, packed = 0, size = 0] = [0, 4, 4 + width].map((field) =>
          zip.readUInt32LE(at + field),
        );
        const start = at - packed - (zip.readUInt32LE(at - 4) === DESCRIPTOR ? 4 : 0);
        if (start > 0 && !found.has(start)) found.set(start, { crc, packed, size });
      }
    }
  }
  return found;
}

function statedSizes(header: Buffer, extra: Buffer): Sizes {
  const [crc = 0, packed = 0, size = 0] = [14, 18, 22].map((field) => header.readUInt32LE(field));
  for (let at = 0; at + 20 <= extra.length; at += 4 + extra.readUInt16LE(at + 2)) {
    if (extra.readUInt16LE(at) === ZIP64 && packed === 0xffffffff)
      return { crc, size: extra.readUInt32LE(at + 4), packed: extra.readUInt32LE(at + 12) };
  }
  return { crc, packed, size };
}

function unpack(data: Buffer, method: number, { crc, packed, size }: Sizes, orStart = false): Buffer {
  if (method !== STORED && method !== DEFLATED) throw new Error("The file is packed in an unknown way.");
  const limits = { maxOutputLength: size || 1, finishFlush: constants.Z_SYNC_FLUSH };
  const bytes = method === STORED ? data.subarray(0, size) : inflateRawSync(data, limits);
  if (crc32(bytes) === crc || (orStart && data.length < packed)) return bytes;
  throw new Error("The file is damaged.");
}

/** Every file that can be found. Nothing is unpacked until it is read. */
export function* zipEntries(archive: Uint8Array): Iterable<ZipEntry> {
  const zip = Buffer.from(archive.buffer, archive.byteOffset, archive.length);
  let trailing: Map<number, Sizes> | undefined;
  for (let at = zip.indexOf(FILE); at >= 0 && at + HEADER_BYTES <= zip.length; at = zip.indexOf(FILE, at)) {
    const header = zip.subarray(at, at + HEADER_BYTES);
    const [flags = 0, method = 0, nameBytes = 0, extraBytes = 0] = [6, 8, 26, 28].map((field) =>
      header.readUInt16LE(field),
    );
    const nameEnd = at + HEADER_BYTES + nameBytes;
    const start = nameEnd + extraBytes;
    if (flags & SIZES_FOLLOW) trailing ??= trailingSizes(zip);
    const sizes =
      flags & SIZES_FOLLOW
        ? (trailing?.get(start) ?? LOST)
        : statedSizes(header, zip.subarray(nameEnd, start));
    const end = start + sizes.packed;
    yield {
      name: zip.toString("utf8", at + HEADER_BYTES, nameEnd).replaceAll("\\", "/"),
      size: sizes.size,
      isEncrypted: Boolean(flags & ENCRYPTED),
      read: (orStart) => unpack(zip.subarray(start, end), method, sizes, orStart),
    };
    // A damaged size must not hide the files that follow.
    at = flags & SIZES_FOLLOW || zip.toString("latin1", end, end + 2) === "PK" ? end : start;
  }
}

type Bounds = {
  /** Whether to unpack a file. It may throw, to refuse the archive. */
  wanted(file: ZipEntry): boolean;
  /** Given the bytes that will have been unpacked. It throws when they are too many. */
  checkSize(bytes: number): void;
};

/** The wanted files of a zip archive, by name. Throws if any of them is damaged. */
export function unzip(archive: Uint8Array, { wanted, checkSize }: Bounds): Map<string, Buffer> {
  const files = new Map<string, Buffer>();
  let unpacked = 0;
  for (const file of zipEntries(archive)) {
    if (!wanted(file)) continue;
    unpacked += file.size;
    checkSize(unpacked);
    try {
      files.set(file.name, file.read());
    } catch (error) {
      // It hid its size.
      if ((error as NodeJS.ErrnoException).code === "ERR_BUFFER_TOO_LARGE") checkSize(Infinity);
      throw error;
    }
  }
  return files;
}
