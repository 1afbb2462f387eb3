// What a file's name says that it holds. The browser imports this file, so it must not import anything from Node.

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
  ".mjs": "text/javascript",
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
  ".otf": "font/otf",
};

const extensionOf = (name: string): string => /(?<=[^/])\.\w{1,8}$/.exec(name)?.[0].toLowerCase() ?? "";

export const documentTypeOf = (name: string): string | undefined => PAGE_TYPES[extensionOf(name)];
export const fileTypeOf = (name: string): string | undefined =>
  documentTypeOf(name) ?? ASSET_TYPES[extensionOf(name)];

/** Of a file or a folder that is no part of a site. macOS adds the last to every zip. */
export const isHiddenName = (name: string): boolean =>
  name.startsWith(".") || name === "node_modules" || name === "__MACOSX";

/** Whether a path in a site's folder is that of a page, or of something that a page may ask for. */
export const isSiteFile = (path: string): boolean =>
  fileTypeOf(path) !== undefined && !path.split("/").some(isHiddenName);
