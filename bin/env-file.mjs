import { existsSync, readFileSync } from "node:fs";

/** Takes settings from `.env` in the working folder. The environment's own values win. It needs the packages. */
export async function loadEnvFile() {
  if (!existsSync(".env")) return;
  const { legacyHookDecode } = await import("@exodus/bytes/encoding.js");
  const { parse } = await import("dotenv");
  // Notepad may start the file with a byte-order mark, and PowerShell writes UTF-16.
  const text = legacyHookDecode(readFileSync(".env"), "utf-8");
  for (const [name, value] of Object.entries(parse(text))) process.env[name] ??= value;
}
