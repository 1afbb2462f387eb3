/** The one command that gives this machine a browser. */
export function browserCommand(): string {
  return process.platform === "linux"
    ? "npx playwright-core install --with-deps chromium"
    : "npx playwright-core install chromium";
}
