import { existsSync, readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { build } from "esbuild";
import { expect, test } from "vitest";

/** The table in docs/developing.md. "lib" stands for the files directly in that folder. */
const LAYERS = [
  "app lib/cli lib/server",
  "lib/features",
  "lib/learners lib/analysis",
  "lib/providers lib/page lib/passages lib/vocabulary lib/gloss lib/word-lists lib/visibility lib/thumbnail lib/ranking",
  "lib/text lib/inference",
  "lib/web lib/store",
  "lib",
  "messages",
].map((row) => row.split(" "));
const OPEN_TO_ENTRY_POINTS = [...LAYERS[0], "lib/features", "lib", "messages"];

const sources = new Map(
  ["app", "lib", "messages"]
    .flatMap((top) =>
      readdirSync(top, { recursive: true }).map((file) => `${top}/${file}`.replaceAll("\\", "/")),
    )
    .filter((file) => /\.tsx?$/.test(file) && !file.includes("/generated/"))
    .map((file) => [file, readFileSync(file, "utf8")]),
);

/** Read from the text, because a bundler drops imports of types. */
const imports = [...sources].flatMap(([from, text]) =>
  [...text.matchAll(/\b(?:from|import)\s*\(?"((?:@|\.\.?)\/[^"\s]*|\.\.?)"/g)].flatMap(([, name]) => {
    const path = name.startsWith("@/") ? name.slice(2) : posix.join(posix.dirname(from), name);
    const to = [".ts", ".tsx", "/index.ts"].map((ending) => path + ending).find((file) => sources.has(file));
    if (!to && !existsSync(path) && !path.includes("/generated/")) throw new Error(`${from} imports ${name}`);
    return to ? [[from, to]] : [];
  }),
);

const folderOf = (file) => file.match(/^lib\/[^/]+(?=\/)|^\w+/)[0];
const featureOf = (file) => file.match(/^lib\/features\/[^/]+/)?.[0] ?? folderOf(file);
const layerOf = (file) => LAYERS.findIndex((row) => row.includes(folderOf(file)));

function cyclesIn(edges) {
  const [cycles, done] = [[], new Set()];
  function visit(node, path) {
    if (path.includes(node)) cycles.push([...path.slice(path.indexOf(node)), node].join(" → "));
    if (done.has(node)) return;
    done.add(node);
    for (const [from, to] of edges) if (from === node && to !== node) visit(to, [...path, node]);
  }
  for (const [from] of edges) visit(from, []);
  return [...new Set(cycles)];
}

test("imports run down the layers and never up", () => {
  expect([...sources.keys()].filter((file) => layerOf(file) < 0)).toEqual([]);
  expect(imports).toContainEqual(["lib/features/legible.ts", "lib/features/search/index.ts"]);
  expect(imports.filter(([from, to]) => layerOf(to) < layerOf(from))).toEqual([]);
});

test("an entry point sees nothing under the features", () => {
  const past = ([from, to]) => layerOf(from) === 0 && !OPEN_TO_ENTRY_POINTS.includes(folderOf(to));
  expect(imports.filter(past)).toEqual([]);
});

test("no files, folders or features import each other", () => {
  expect(cyclesIn(["ab", "bc", "ca"])).toEqual(["a → b → c → a"]);
  expect(cyclesIn(imports)).toEqual([]);
  expect(cyclesIn(imports.map((pair) => pair.map(featureOf)))).toEqual([]);
});

test("a name that lib/ exports means one thing", () => {
  const names = [...sources]
    .filter(([file]) => file.startsWith("lib/"))
    .flatMap(([, text]) => text.match(/(?<=^export (async )?(type|const|function\*?|class) )\w+/gm) ?? []);
  expect(names.filter((name, at) => names.indexOf(name) !== at)).toEqual([]);
});

// A second copy of the lexicon or the database client in the site's bundle would cost memory, and not find its files.
test("the site reaches the engine only through what the server hands it", async () => {
  const { metafile } = await build({
    entryPoints: [...sources.keys()].filter((file) => file.startsWith("app/")),
    bundle: true,
    packages: "external",
    platform: "node",
    loader: { ".css": "empty" },
    outdir: "unused",
    write: false,
    metafile: true,
  });
  const bundled = Object.keys(metafile.inputs);
  expect(bundled).toContain("lib/features/handover.ts");
  expect(bundled.filter((file) => /^lib\/(paths|store\/)/.test(file))).toEqual([]);
});

test("the page process loads the code for PDFs and the detector only when it needs them", async () => {
  const entry = "lib/analysis/processes/page-process.ts";
  const { metafile } = await build({
    entryPoints: [entry],
    bundle: true,
    packages: "external",
    platform: "node",
    format: "esm",
    write: false,
    metafile: true,
  });
  const atStart = new Set([entry]);
  for (const file of atStart)
    for (const { path, kind } of metafile.inputs[file]?.imports ?? [])
      if (kind !== "dynamic-import") atStart.add(path);
  const lazy = ["lib/page/pdf/pdfium.ts", "lib/visibility/detector.ts"];
  expect(Object.keys(metafile.inputs)).toEqual(expect.arrayContaining(lazy));
  expect(lazy.filter((file) => atStart.has(file))).toEqual([]);
});
