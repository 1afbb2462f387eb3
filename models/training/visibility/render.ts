// Renders each sample page and its changed copies with the product's own capture, and keeps them in the temp folder.
import { hash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deserialize, serialize } from "node:v8";
import type { Browser } from "playwright-core";
import { shippedPath } from "@/lib/paths";
import { VIEWPORT } from "@/lib/visibility/boxes";
import { captureLook, LOOK_VERSION, type Look } from "@/lib/visibility/capture";
import type { Session } from "@/lib/web/devtools";
import { launchTestBrowser } from "@/tests/support/browser";
import { chance, shuffled } from "./chance";
import { HARMLESS } from "./changes/harmless";
import { HELD_OUT_DAMAGE } from "./changes/held-out";
import { editPage, markPage } from "./changes/stage";
import type { By, Change } from "./changes/tools";
import { TRAINED_DAMAGE } from "./changes/trained";
import { type Sample, type Split, samplePages, serveSamples } from "./pages";
import { WORK_FOLDER } from "./sources";

export type Group = "trained" | "held out" | "harmless";
export type Copy = { group: Group; kind: string; strength: number; shows: string[]; look: Look };

/** `picture` is the first screen at full size, as an author would upload it. */
export type Rendered = { sample: Sample; look: Look; picture: Uint8Array; copies: Copy[] };

const PLAN: [Group, Record<string, Change>, Record<Split, number>][] = [
  ["trained", TRAINED_DAMAGE, { train: 8, test: 3 }],
  ["held out", HELD_OUT_DAMAGE, { train: 0, test: 5 }],
  ["harmless", HARMLESS, { train: 2, test: 3 }],
];
const MIN_PARAGRAPHS = 4;

async function render(browser: Browser, address: string, sample: Sample): Promise<Rendered> {
  const page = await browser.newPage({ viewport: VIEWPORT });
  // Playwright describes the same protocol with types of its own.
  const cdp = (await page.context().newCDPSession(page)) as unknown as Session;
  await page.goto(address, { timeout: 120_000 });
  // tsx wraps named functions in a helper, which the page must have too.
  await page.evaluate("globalThis.__name = (named) => named; document.fonts.ready.then(() => {})");
  const look = await captureLook(cdp);
  const { data } = await cdp.send("Page.captureScreenshot", { format: "jpeg", quality: 90 });
  const marks = await page.evaluate(markPage);
  const copies: Copy[] = [];
  const isArticle = sample.getsCopies && marks.paragraphs >= MIN_PARAGRAPHS && !look.layout.problem;
  for (const [group, changes, counts] of isArticle ? PLAN : []) {
    const suitable = shuffled(sample.id, Object.entries(changes)).filter(
      ([, { suits }]) => suits?.(marks) ?? true,
    );
    for (const [kind, { edit, shows }] of suitable.slice(0, counts[sample.split])) {
      const key = `${sample.id} ${kind}`;
      const strength = Math.floor(chance(key) * 3);
      const by: By = (mild, clear, severe) => (strength === 0 ? mild : strength === 1 ? clear : severe);
      await page.evaluate(editPage, edit(by, key, marks));
      copies.push({ group, kind, strength, shows, look: await captureLook(cdp) });
    }
  }
  await page.close();
  return { sample, look, picture: Buffer.from(data, "base64"), copies };
}

/** Changes with the code that makes, changes or measures the pages, so that no stale render is used. */
function recipeHash(): string {
  const measuring = ["probe", "measure"].map((name) => shippedPath("lib/visibility", name));
  const folders = [...measuring, join(import.meta.dirname, "changes")];
  const files = folders.flatMap((folder) => readdirSync(folder).map((name) => join(folder, name)));
  const sources = [
    ...files,
    ...["dress.ts", "tutorial.ts"].map((name) => join(import.meta.dirname, name)),
  ].map((file) => readFileSync(file));
  return `${LOOK_VERSION}-${hash("md5", Buffer.concat(sources)).slice(0, 8)}`;
}

/** The pages of one split and any `more`, one at a time, less those that cannot be judged. */
export async function* renderedPages(split: Split, more: readonly Sample[] = []): AsyncGenerator<Rendered> {
  const folder = join(WORK_FOLDER, `looks-${recipeHash()}`);
  mkdirSync(folder, { recursive: true });
  const samples = [...samplePages().filter((sample) => sample.split === split), ...more];
  const missing = samples.filter(({ id }) => !existsSync(join(folder, id)));
  if (missing.length > 0) {
    console.error(`Rendering ${missing.length} pages and their changed copies into ${folder}`);
    const server = await serveSamples();
    const browser = await launchTestBrowser();
    try {
      for (const sample of missing) {
        const file = join(folder, sample.id);
        writeFileSync(`${file}.part`, serialize(await render(browser, server.addressOf(sample), sample)));
        renameSync(`${file}.part`, file);
      }
    } finally {
      await browser.close();
      server.close();
    }
  }
  for (const { id } of samples) {
    const rendered: Rendered = deserialize(readFileSync(join(folder, id)));
    if (!rendered.look.layout.problem) yield rendered;
  }
}
