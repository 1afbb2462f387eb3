import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import sharp from "sharp";
import { expect, test } from "vitest";
import { shippedPath } from "@/lib/paths";
import { runCommand, scratchFolder } from "../../support/app";
import { folderOf, HARD_TEXT, LESSON_FILES } from "../../support/lesson";
import { startSchool } from "../../support/school";
import { article, PROSE, startSite } from "../../support/site";

function fileWith(name: string, content: string | Uint8Array, folder = scratchFolder()) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

test("search finds the samples with no network, and --json prints JSON alone", async () => {
  const { status, stdout, stderr } = await runCommand(
    ["search", "volcanoes", "--vocabulary", "2000", "--json"],
    { LEGIBLE_PROVIDERS: "" },
  );
  const { results, providers } = JSON.parse(stdout);
  expect([
    status,
    results[0].url.endsWith("volcanoes-for-beginners.html"),
    providers.map(({ ok }) => ok),
  ]).toEqual([0, true, [true, false, false]]);
  expect(stderr).toContain("offline");
});

test("a teacher's folder and address are searched, served and removed", async () => {
  const [folder, LEGIBLE_DATA_DIR] = [scratchFolder(), scratchFolder()];
  mkdirSync(join(folder, "year 7"));
  fileWith("year 7/leaves & light #1.html", article(PROSE, "Leaves"), folder);
  fileWith("empty.html", "", folder);
  fileWith(".marks.txt", "The marks of the whole class are in this file.", folder);
  symlinkSync(fileWith("secret.txt", "This file is outside the folder."), join(folder, "link.txt"));
  const site = await startSite({ "/": article(PROSE, "Plants") });
  const app = await startSchool({ LEGIBLE_DATA_DIR });
  const library = (...args: string[]) => runCommand(["library", ...args], app.settings);
  const found = async () =>
    (await (await fetch(`${app.url}/api/search?q=photosynthesis&until=text`)).json()).results;

  fileWith("slides.pptx", "", folder);
  fileWith("leaf.png", "", folder);
  const { status, stderr } = await library("add", folder, site.url);
  expect(status).toBe(0);
  for (const told of [
    /"empty.html"/,
    /"slides.pptx".*kind of file/,
    /"link.txt".*link/,
    /".marks.txt": Hidden/,
    /searched: "leaf.png"/,
  ])
    expect(stderr).toMatch(told);
  const results = await found();
  expect(results.map(({ title, problem }) => [title, problem]).sort()).toEqual([
    ["Leaves", null],
    ["Plants", null],
  ]);
  const { url } = results.find(({ title }) => title === "Leaves");
  expect((await fetch(url)).headers.get("content-security-policy")).toContain("sandbox");
  for (const hidden of ["../.marks.txt", "../link.txt", "..%2F..%2Fsecret.txt"])
    expect((await fetch(new URL(hidden, url))).status).toBe(404);

  await library("remove", folder);
  expect(JSON.parse((await library("list", "--json")).stdout)).toEqual([
    { location: `${site.url}/`, pages: 1 },
  ]);
  expect([(await found()).length, (await library("remove", folder)).status]).toEqual([1, 1]);
  site.close();
  await app.stop();
});

test("analyze reads a file with its styles, and a minimum sets the exit status", async () => {
  const folder = scratchFolder();
  fileWith("tiny.css", "body { font-size: 9px; color: #bbb }", folder);
  const page = fileWith(
    "page.html",
    article(PROSE.repeat(4), "Leaves", '<link rel=stylesheet href="tiny.css">'),
    folder,
  );
  const { status, stdout, stderr } = await runCommand([
    "analyze",
    page,
    "--json",
    "--min-visibility",
    "0.6",
    "--min-coverage",
    "50%",
  ]);
  const { changes, levels } = JSON.parse(stdout);
  expect([status, stderr]).toEqual([2, expect.stringMatching(/^Visibility is 0\.\d+, below 0\.6\.\n$/)]);
  expect(changes.map(({ text }) => text)).toContain("The text is small: 9 px");
  expect(changes[0]).toMatchObject({ advice: expect.any(String), gain: expect.any(Number) });
  expect(levels.at(-1).words).toContain("chloroplast");
  expect((await runCommand(["analyze", page, "--until", "text", "--min-coverage", "0.5"])).status).toBe(0);
});

test("analyze takes a page of a folder, and says what changed since a report", async () => {
  const root = folderOf({ ...LESSON_FILES, "more/leaves.html": article(`${PROSE}<p>${HARD_TEXT}</p>`) });
  const first = await runCommand(["analyze", root, "--page", "leaves.html", "--until", "text", "--json"]);
  expect(JSON.parse(first.stdout).pages).toEqual(["index.html", "more/leaves.html"]);
  const input = HARD_TEXT.replace("arduous", "hard");
  const { stdout } = await runCommand(
    ["analyze", "-", "--since", fileWith("last.json", first.stdout)],
    {},
    { input },
  );
  expect(stdout).toMatch(/Hard words that are gone: .*arduous/);
  expect(stdout).toContain("utilize → use");
});

test("a screenshot gets the scores that pixels allow", async () => {
  const picture = fileWith("shot.png", await sharp("docs/results.webp").png().toBuffer());
  const report = JSON.parse((await runCommand(["analyze", picture, "--json"])).stdout);
  expect(report).toMatchObject({
    readability: null,
    visibility: { score: expect.any(Number) },
    heatMap: expect.stringMatching(/^data:image\/png/),
  });
});

test("words check shows what an import would do", async () => {
  const list = fileWith(
    "terms.csv",
    "\ufeffterm;translation;status\nrivers;río, arroyo;99\nthwart;;1\nokay;;98\n",
  );
  expect(JSON.parse((await runCommand(["words", "check", list, "--json"])).stdout)).toMatchObject({
    known: ["river"],
    unknown: ["thwart"],
    skipped: [expect.stringContaining("okay")],
  });
});

test("words check stops at another language or encoding, and says how to name the right one", async () => {
  const list = fileWith("terms.csv", Buffer.from("term,translation\nrío,river\nmontaña,mountain", "latin1"));
  const check = (...args: string[]) => runCommand(["words", "check", list, ...args]);
  expect(await check()).toMatchObject({ status: 1, stderr: expect.stringContaining("--encoding") });
  expect(await check("--encoding", "Windows-1252")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("--column"),
  });
  expect((await check("--encoding", "windows-1252", "--column", "2")).stdout).toContain(
    "  mountain: montaña",
  );
});

const SETTING = "LEGIBLE_CACHE_MB=lots";
test.each([
  ["a byte-order mark", `\ufeff${SETTING}\r\n`],
  ["UTF-16", Buffer.from(`\ufeff${SETTING}\r\n`, "utf16le")],
  ["blank-ish lines and indented comments", `PORT=0\n \n\t# A pupil's note\n  ${SETTING}\n`],
])("a .env with %s is read", async (_what, content) => {
  const cwd = dirname(fileWith(".env", content));
  const launcher = { command: [process.execPath, shippedPath("bin/legible.mjs")], options: { cwd } };
  expect((await runCommand(["library", "list"], {}, launcher)).stderr).toContain("LEGIBLE_CACHE_MB must be");
});

test.each([
  [["analyze", "missing.html"], {}, "There is no file at"],
  [["search", "a", "--vocabulary", "lots"], {}, "vocabulary"],
  [["serach"], {}, "unknown command"],
  [[], { PORT: "http" }, "PORT must be"],
])("%j fails with its cause", async (args, env, cause) => {
  expect(await runCommand(args, env)).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringContaining(cause),
  });
});
