import { readdirSync } from "node:fs";
import { build } from "esbuild";
import { expect, test } from "vitest";

// A second copy of the lexicon or the database client in the site's bundle would cost memory, and not find its files.
test("the site reaches the engine only through what the server shares", async () => {
  const entryPoints = readdirSync("app", { recursive: true, encoding: "utf8" })
    .filter((file) => /\.tsx?$/.test(file))
    .map((file) => `app/${file}`);
  const { metafile } = await build({
    entryPoints,
    bundle: true,
    packages: "external",
    platform: "node",
    loader: { ".css": "empty" },
    outdir: "unused",
    write: false,
    metafile: true,
  });
  expect(Object.keys(metafile.inputs)).toContain("lib/server/shared.ts");
  expect(Object.keys(metafile.inputs).filter((file) => /^lib\/(paths|legible|store\/)/.test(file))).toEqual(
    [],
  );
});
