// The files inside a book, and the paths by which they name each other.
import { posix } from "node:path";
import { unescape as unescaped } from "node:querystring";
import { type ZipEntry, zipEntries } from "@/lib/unzip";
import { decode } from "../decode";
import { LIMITS, TooComplex } from "../limits";

export type BookFiles = {
  entries: ZipEntry[];
  find(path: string): ZipEntry | undefined;
  /** False once too much text has been unpacked to add this file. */
  hasRoomFor(path: string): boolean;
  /** Null for a file that is missing or damaged, or that there is no room for. */
  text(path: string, orStart?: boolean): string | null;
  /** Null also for a picture that is too large, or that comes after too many. */
  picture(path: string): Buffer | null;
};

/** Books made on Windows or a Mac often spell a name in one way and link to it in another. */
const folded = (path: string): string => path.normalize().toLowerCase();

function unpacked(entry: ZipEntry, orStart?: boolean): Buffer | null {
  try {
    return entry.read(orStart);
  } catch {
    return null;
  }
}

export const hasScheme = (reference: string): boolean => /^\s*(?:[a-z][a-z\d+.-]*:|\/\/)/i.test(reference);

/** The file and the id that `reference` names, where the file at `from` holds it. */
export function placeIn(from: string, reference: string): { path: string; id: string } {
  const [file = "", id = ""] = reference.trim().replaceAll("\\", "/").split("#");
  const relative = unescaped(file.replace(/\?.*/s, ""));
  const path = posix.join("/", relative.startsWith("/") ? "" : posix.dirname(from), relative).slice(1);
  return { path: relative ? path : from, id: unescaped(id) };
}

export function bookFilesOf(body: Uint8Array): BookFiles {
  const exact = new Map<string, ZipEntry>();
  let count = 0;
  for (const entry of zipEntries(body)) {
    if (++count > LIMITS.zipFiles) throw new TooComplex("The archive has too many files.");
    if (!entry.name.startsWith("__MACOSX/")) exact.set(entry.name, entry);
  }
  const entries = [...exact.values()];
  const loose = new Map(entries.map((entry) => [folded(entry.name), entry]));
  const find = (path: string): ZipEntry | undefined => exact.get(path) ?? loose.get(folded(path));
  let [textBytes, pictureBytes] = [0, 0];
  const hasRoomFor = (path: string): boolean =>
    textBytes + (find(path)?.size ?? 0) <= LIMITS.epubUnpackedBytes;

  return {
    entries,
    find,
    hasRoomFor,
    text(path, orStart) {
      const entry = hasRoomFor(path) ? find(path) : undefined;
      textBytes += entry?.size ?? 0;
      const bytes = entry && unpacked(entry, orStart);
      if (!bytes) return null;
      const declared = /^<\?xml[^>]*encoding\s*=\s*["']([\w:.-]+)/.exec(
        bytes.toString("latin1", 0, 200),
      )?.[1];
      // A declaration that can be read as single bytes is not in UTF-16, whatever it says.
      return decode(bytes, declared ? `charset=${declared.replace(/utf-16\w*/i, "utf-8")}` : "");
    },
    picture(path) {
      const entry = find(path);
      if (!entry || entry.size > LIMITS.pictureBytes) return null;
      pictureBytes += entry.size;
      return pictureBytes > LIMITS.allPictureBytes ? null : unpacked(entry);
    },
  };
}
