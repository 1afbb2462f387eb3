// What a file's name says that it holds.
import { extname } from "node:path";

const PAGE_TYPES: Record<string, string> = {
  ".html": "text/html",
  ".htm": "text/html",
  ".xhtml": "text/html",
  ".pdf": "application/pdf",
  ".epub": "application/epub+zip",
  ".txt": "text/plain",
  ".md": "text/markdown",
  ".markdown": "text/markdown",
  ".docx": "application/vnd.openxmlformats-officedocument.wordprocessingml.document",
  // It cannot be read, but its owner is told what to do.
  ".doc": "application/msword",
  ".srt": "text/plain",
  ".vtt": "text/plain",
};
const ASSET_TYPES: Record<string, string> = {
  ".css": "text/css",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".jpg": "image/jpeg",
  ".jpeg": "image/jpeg",
  ".gif": "image/gif",
  ".webp": "image/webp",
  ".avif": "image/avif",
  ".woff": "font/woff",
  ".woff2": "font/woff2",
  ".ttf": "font/ttf",
};

export const documentTypeOf = (name: string): string | undefined => PAGE_TYPES[extname(name).toLowerCase()];
export const fileTypeOf = (name: string): string | undefined =>
  documentTypeOf(name) ?? ASSET_TYPES[extname(name).toLowerCase()];
