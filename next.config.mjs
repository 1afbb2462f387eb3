// Not TypeScript, for which Next.js would load its compiler into the server at every start.
import { lstatSync } from "node:fs";
import { join, parse } from "node:path";

// Next.js fixes the base path when it builds, so a public address with a path gets a build of its own.
const basePath = process.env.BASE_PATH ?? "";
// Such a build's packages are links to wherever npm put them, and Turbopack reads nothing outside its root.
const here = import.meta.dirname;
const hasLinks = lstatSync(join(here, "node_modules/next"), { throwIfNoEntry: false })?.isSymbolicLink();

/** @type {import("next").NextConfig} */
export default {
  basePath,
  env: { BASE_PATH: basePath },
  poweredByHeader: false,
  // In development, Next.js would write files of its own into the checkout, and draw a button over the page.
  agentRules: false,
  devIndicators: false,
  // `tsc` checks the types in CI. Doing it here as well would slow every first start.
  typescript: { ignoreBuildErrors: true },
  images: { unoptimized: true },
  turbopack: { root: hasLinks ? parse(here).root : here },
  experimental: { serverActions: { bodySizeLimit: "51mb" } },
};
