import manifest from "playwright-core/package.json" with { type: "json" };

/** The one command that gives this machine a browser. Another version's download would not be found. */
export function browserCommand(): string {
  const libraries = process.platform === "linux" ? " --with-deps" : "";
  return `npx playwright-core@${manifest.version} install${libraries} chromium`;
}
