// Plain JavaScript, because set-up needs it before anything is built.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

// The headless shell starts and renders several times as fast as a full browser.
const COMMANDS = [
  "chromium-headless-shell",
  "chromium",
  "google-chrome",
  "chromium-browser",
  "microsoft-edge",
];
const MAC_APPS = ["Google Chrome", "Chromium", "Microsoft Edge"];
const WINDOWS_APPS = ["Google/Chrome/Application/chrome.exe", "Microsoft/Edge/Application/msedge.exe"];

/** @returns {Promise<string | undefined>} the path of a browser that Legible can drive */
export async function findChromium() {
  const { env } = process;
  if (env.LEGIBLE_BROWSER) return existsSync(env.LEGIBLE_BROWSER) ? env.LEGIBLE_BROWSER : undefined;
  const path = (env.PATH ?? "").split(delimiter).filter(Boolean);
  const programFolders = [env.PROGRAMFILES, env["PROGRAMFILES(X86)"], env.LOCALAPPDATA];
  const installed = [
    ...COMMANDS.flatMap((command) => path.map((folder) => join(folder, command))),
    ...MAC_APPS.map((app) => `/Applications/${app}.app/Contents/MacOS/${app}`),
    ...programFolders.flatMap((folder) => (folder ? WINDOWS_APPS.map((app) => join(folder, app)) : [])),
  ].find(existsSync);
  if (installed) return installed;
  const downloaded = (await import("playwright-core")).chromium.executablePath();
  return existsSync(downloaded) ? downloaded : undefined;
}
