// A real kiwix-serve, with a book that is made here. Needs Debian's kiwix-tools and zim-tools.
import { execFileSync, spawn } from "node:child_process";
import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import sharp from "sharp";
import { afterAll, beforeAll, expect, test } from "vitest";
import { SAMPLES_FOLDER } from "@/lib/paths";
import { type Env, runCommand, scratchFolder } from "../support/app";
import { expectRanked } from "../support/endless-web";
import { eventually, freePort } from "../support/processes";
import { article, PROSE } from "../support/site";

const QUOKKAS = 60;
let settings: Env;
let server: ReturnType<typeof spawn>;

beforeAll(async () => {
  const [pages, book] = [scratchFolder(), join(scratchFolder(), "lessons_en.zim")];
  cpSync(SAMPLES_FOLDER, pages, { recursive: true });
  writeFileSync(join(pages, "Numbat? C# & café.html"), article(PROSE, "Numbat"));
  for (let at = 0; at < QUOKKAS; at++)
    writeFileSync(join(pages, `quokka-${at}.html`), article(PROSE, `Quokka ${at}`));
  await sharp({ create: { width: 48, height: 48, channels: 3, background: "#080" } }).toFile(
    join(pages, "icon.png"),
  );
  const about =
    "-w gravity-for-beginners.html -I icon.png -l eng -t Lessons -d Lessons -c Test -p Test -n lessons";
  execFileSync("zimwriterfs", [...about.split(" "), pages, book]);

  const port = await freePort();
  server = spawn("kiwix-serve", ["-i", "127.0.0.1", "-p", `${port}`, "-r", "/books", book], {
    stdio: "ignore",
  });
  settings = { LEGIBLE_PROVIDERS: "kiwix", LEGIBLE_KIWIX_URL: `http://127.0.0.1:${port}/books` };
  await eventually(() => fetch(`${settings.LEGIBLE_KIWIX_URL}/`));
});
afterAll(() => void server?.kill());

const search = async (line: string, env: Env = {}) =>
  JSON.parse((await runCommand(["search", ...line.split(" "), "--json"], { ...settings, ...env })).stdout);

test("its pages are found, read and looked at", async () => {
  const found = await search("volcano --count 3");
  expectRanked(found, 3);
  expect(found.answer.text).toMatch(/volcano/i);
  for (const { snippet } of found.results) expect(snippet).toMatch(/^[^<]+$/);
});

test("a page whose name has ? and # is opened", async () => {
  const { results } = await search("numbat --until text", { LEGIBLE_KIWIX_BOOK: "lessons_en" });
  expect(results).toMatchObject([{ title: "Numbat", problem: null }]);
});

test("paging gives every result once", async () => {
  const pages = await Promise.all(
    [1, 2].map((page) => search(`quokka --until results --count 30 --page ${page}`)),
  );
  expect(new Set(pages.flatMap(({ results }) => results.map(({ url }) => url))).size).toBe(QUOKKAS);
});

test("a book that it lacks is named as the cause", async () => {
  const { providers } = await search("volcano --until results", { LEGIBLE_KIWIX_BOOK: "no_such_book" });
  expect(providers[0].error).toContain("LEGIBLE_KIWIX_BOOK");
});
