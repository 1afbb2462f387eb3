import { launchChromium } from "@/lib/web/chromium";

/** A Chromium that can reach loopback and nothing else. */
export const launchTestBrowser = (args: string[] = []) =>
  launchChromium(["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.*, EXCLUDE localhost", ...args]);
