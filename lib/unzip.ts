import { Unzip, type UnzipFile, UnzipInflate } from "fflate";

/** A slice this long unpacks to 16 MB at the very most, so a swelling archive is caught early. */
const SLICE_BYTES = 16_000;

type Bounds = {
  /** Whether to unpack a file. It may throw, to refuse the archive. */
  wanted(file: UnzipFile): boolean;
  /** Given the bytes unpacked so far, since declared sizes may be false. It throws when they are too many. */
  checkSize(bytes: number): void;
};

/** The wanted files of a zip archive, by name. */
export function unzip(archive: Uint8Array, { wanted, checkSize }: Bounds): Map<string, Buffer> {
  const files = new Map<string, Buffer>();
  let unpacked = 0;
  const stream = new Unzip((file) => {
    if (!wanted(file)) return;
    checkSize(unpacked + (file.originalSize ?? 0));
    const chunks: Uint8Array[] = [];
    file.ondata = (error, chunk, final) => {
      if (error) throw error;
      unpacked += chunk.length;
      checkSize(unpacked);
      chunks.push(chunk);
      if (final) files.set(file.name, Buffer.concat(chunks));
    };
    file.start();
  });
  stream.register(UnzipInflate);
  for (let at = 0; at < archive.length; at += SLICE_BYTES)
    stream.push(archive.subarray(at, at + SLICE_BYTES), at + SLICE_BYTES >= archive.length);
  return files;
}
