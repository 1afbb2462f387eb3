// Tests run the built program, so every way of starting them brings the build up to date first.
import { build } from "esbuild";
import { setUp } from "@/bin/setup.mjs";

/** Tests reach the built site through these helpers alone. */
const SITE_HELPERS = /\bfunction (startApp|serverActions)\d*\(/;

/** A bundle of the tests' own code keeps only the helpers that they use. */
export async function needsSite(testFiles: string[]) {
  const { outputFiles } = await build({
    entryPoints: testFiles,
    bundle: true,
    packages: "external",
    external: ["@/*"],
    platform: "node",
    format: "esm",
    outdir: "unused",
    write: false,
    logLevel: "silent",
  });
  return outputFiles.some(({ text }) => SITE_HELPERS.test(text));
}

export const buildFor = async (testFiles: string[]) => setUp({ site: await needsSite(testFiles) });
