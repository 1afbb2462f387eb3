import { type Browser, chromium } from "playwright-core";
import { findChromium } from "@/bin/find-chromium.mjs";

import { QUIET } from "./browser";

export async function launchChromium(args: string[]): Promise<Browser> {
  const executablePath = await findChromium();
  if (!executablePath) throw new Error("No Chrome, Chromium or Edge was found.");
  return chromium.launch({
    executablePath,
    args: [...QUIET, ...args],
    // Strangers' pages need the sandbox, but it cannot start as root.
    chromiumSandbox: process.getuid?.() !== 0,
    handleSIGINT: false,
    handleSIGTERM: false,
    handleSIGHUP: false,
  });
}
