// Next.js fixes the base path when it builds, so set-up builds again when the public address has a new one.
const basePath = process.env.BASE_PATH ?? "";

/** @type {import("next").NextConfig} */
export default {
  basePath,
  env: { BASE_PATH: basePath },
  poweredByHeader: false,
  // `tsc` checks the types in CI. Doing it here as well would slow every first start.
  typescript: { ignoreBuildErrors: true },
  images: { unoptimized: true },
  turbopack: { root: import.meta.dirname },
  experimental: { serverActions: { bodySizeLimit: "51mb" } },
};
