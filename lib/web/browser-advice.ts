import { createRequire } from "node:module";

/** The one command that gives this machine a browser. Another version's download would not be found. */
export function browserCommand(): string {
  const { version } = createRequire(import.meta.url)("playwright-core/package.json");
  return `npx playwright-core@${version} install${process.platform === "linux" ? " --with-deps" : ""} chromium`;
}
