// Machines that the tests do not run on.
import { existsSync, readFileSync } from "node:fs";
import { build } from "esbuild";
import { expect, test } from "vitest";
import { BUNDLES } from "@/bin/bundles.mjs";
import { PLATFORMS } from "@/bin/platform.mjs";
import { shippedPath } from "@/lib/paths";
import { runCommand } from "../../support/app";

const locked = JSON.parse(readFileSync(shippedPath("package-lock.json"), "utf8")).packages;

test.each(PLATFORMS)("every native package has a build for %s", (platform) => {
  const [os, cpu] = platform.split("-");
  const runtime = `node_modules/onnxruntime-node/bin/napi-v6/${os}/${cpu}/onnxruntime_binding.node`;
  expect(existsSync(shippedPath(runtime))).toBe(true);
  // The others name one optional package for each platform.
  const families = Object.values<{ dev?: boolean; optionalDependencies?: object }>(locked)
    .filter(({ dev }) => !dev)
    .map(({ optionalDependencies = {} }) => Object.keys(optionalDependencies))
    .filter((builds) => builds.some((name) => name.includes("win32")));
  expect(families.flat().join()).toMatch(/@libsql/);
  const isLocked = (name) => name.includes(platform) && `node_modules/${name}` in locked;
  expect(families.filter((builds) => !builds.some(isLocked))).toEqual([]);
});

test("only child processes load ONNX Runtime", async () => {
  const { outputFiles } = await build({ ...BUNDLES[0], entryPoints: ["lib/cli/main.ts"], write: false });
  expect(outputFiles.some(({ text }) => text.includes('from "libsql"'))).toBe(true);
  expect(outputFiles.some(({ text }) => text.includes('from "onnxruntime-node"'))).toBe(false);
});

test.each([
  ["win32", "arm64", "x64 version of Node.js"],
  ["linux", "arm", "64-bit"],
])("on %s-%s, a start says what to do", async (platform, arch, advice) => {
  const pretend = `Object.defineProperties(process, { platform: { value: "${platform}" }, arch: { value: "${arch}" } })`;
  const command = [
    process.execPath,
    `--import=data:text/javascript,${pretend}`,
    shippedPath("bin/legible.mjs"),
  ];
  expect(await runCommand([], {}, { command })).toEqual({
    status: 1,
    stdout: "",
    stderr: expect.stringContaining(advice),
  });
});
