import { existsSync, readFileSync } from "node:fs";
import { parseEnv } from "node:util";

/** Takes settings from `.env` in the working folder. The environment's own values win. */
export function loadEnvFile() {
  if (!existsSync(".env")) return;
  // Notepad may start the file with a byte-order mark, and PowerShell writes UTF-16.
  const bytes = readFileSync(".env");
  const text = new TextDecoder(bytes[0] === 0xff ? "utf-16le" : "utf-8").decode(bytes);
  for (const [name, value] of Object.entries(parseEnv(text))) process.env[name] ??= value;
}
