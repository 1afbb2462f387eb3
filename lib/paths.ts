import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** A file that ships with Legible. This module is one folder deep both as source and bundled in `dist/`. */
export function shippedPath(...parts: string[]): string {
  return join(fileURLToPath(new URL("..", import.meta.url)), ...parts);
}

export const SAMPLES_FOLDER = shippedPath("samples");
