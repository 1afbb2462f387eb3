import { chromium } from "playwright-core";
import { findChromium } from "@/bin/find-chromium.mjs";
import { QUIET } from "@/lib/web/browser";

/** A Chromium, driven by Playwright, that can reach loopback and nothing else. */
export const launchTestBrowser = async (args: string[] = []) =>
  chromium.launch({
    executablePath: await findChromium(),
    args: [...QUIET, "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.*, EXCLUDE localhost", ...args],
  });
