import sharp from "sharp";
import { expect, test } from "vitest";
import { article, PROSE, paragraphs, sharedTab } from "./probe-pages";

const tab = sharedTab();
const BLUE_BELOW = "p:nth-child(n + 8) { background: blue; margin: 0 }";

async function isBlue(jpeg: Uint8Array) {
  const [red = 0, , blue = 0] = await sharp(jpeg)
    .extract({ left: 220, top: 200, width: 200, height: 100 })
    .resize(1, 1)
    .raw()
    .toBuffer();
  return blue > red + 100;
}

test("a short article has one screen, at half scale", async () => {
  const { screens } = await tab.look(article());
  expect(screens.map(({ top }) => top)).toEqual([0]);
  expect(await sharp(screens[0]?.jpeg).metadata()).toMatchObject({ format: "jpeg", width: 640, height: 400 });
});

test.each([
  ["the window", ""],
  ["a container", "html, body { height: 100%; overflow: hidden } main { height: 100%; overflow: auto }"],
  ["a fixed container", "main { position: fixed; inset: 0; overflow: auto }"],
])("the second screen is further down when %s scrolls", async (_, css) => {
  const { screens, layout } = await tab.look(article(BLUE_BELOW + css, paragraphs(20)));
  expect(screens.map(({ top }) => top)).toEqual([0, 800]);
  expect(await Promise.all(screens.map(({ jpeg }) => isBlue(jpeg)))).toEqual([false, true]);
  expect(layout.height).toBeGreaterThan(2000);
  expect(layout.measurements.secondScreenArticle.value).toBeGreaterThan(0.4);
  expect(layout.measurements.clipped.value).toBe(0);
});

const sheet = (href: string, more = "") => `<link rel="stylesheet" href="${href}" ${more}>`;
const BARE = `<h1>Rivers</h1>${paragraphs(3)}<a href="/lakes">Lakes</a>`;

test.each([
  ["an empty page", "", "blank"],
  ["a page whose text is hidden", article("main { visibility: hidden }"), "blank"],
  ["a page that never had styles", BARE, null],
  ["a missing sheet", sheet("/gone.css") + BARE, "styles-missing"],
  ["a missing sheet of another site", sheet("https://cdn.example/gone.css") + BARE, "styles-missing"],
  ["a missing import", `<style>@import "/gone.css";</style>${BARE}`, "styles-missing"],
  ["a missing font sheet", sheet("https://fonts.example/css?family=Lato") + BARE, null],
  ["a missing sheet for paper", sheet("/gone.css", 'media="print"') + BARE, null],
  ["one sheet missing of two", sheet("https://cdn.example/site.css") + sheet("/gone.css") + BARE, null],
  ["a missing sheet on a page with its own styles", article() + sheet("/gone.css"), null],
])("%s", async (_, html, problem) => {
  expect((await tab.layout(html)).problem).toBe(problem);
});

test("a sheet that never arrives does not hold up the screenshot", async () => {
  const { layout, screens } = await tab.look(`<!doctype html>${sheet("/endless.css")}${BARE}`);
  expect([layout.problem, screens.length]).toEqual(["styles-missing", 1]);
});

test("the page's scripts cannot change what is measured", async () => {
  const lies = `<script>window.getComputedStyle = JSON.stringify = Range.prototype.getClientRects = null;
    scrollTo(0, 900)</script>`;
  const { measurements, components } = await tab.layout(
    article("p { font-size: 9px }", paragraphs(60), lies),
  );
  expect(measurements.typeSize.value).toBe(9);
  expect(components[0]).toMatchObject({ kind: "heading", x: 320, y: expect.closeTo(30, -1) });
});

test("fields and pictures named after DOM properties change nothing", async () => {
  const named = (tag: string, target: string) =>
    `for (const name in ${target}) hidden.push(Object.assign(make("${tag}"), { name, hidden: true }))`;
  const shadow = `<script>{
    const make = document.createElement.bind(document), forms = [...document.forms], hidden = [];
    ${named("input", "forms[0]")};
    ${named("img", "document")};
    for (const form of forms) form.prepend(...hidden.map((element) => element.cloneNode()));
  }</script>`;
  const newsletter =
    '<form style="border:solid;padding:20px">News of rivers, once a week. <input type="email"></form>';
  const body = `${newsletter}<form id="rivers">${paragraphs(3)}</form><form style="margin-top:5000px"></form>`;
  const plain = await tab.layout(article("", body, "<div><form></form></div>"));
  expect(plain.components.map(({ kind }) => kind)).toEqual(["heading", "text", "ad"]);
  expect(await tab.layout(article("", body, `<div><form></form></div>${shadow}`))).toEqual(plain);
});

test.each([
  ["very tall", paragraphs(3000)],
  ["crowded", `<p>${PROSE}</p><p style="font-size:4px">${"<b>so</b> <i>on</i> ".repeat(2500)}</p>`],
  ["piled up", `<p style="position:absolute;top:99px;background:white">${PROSE}</p>`.repeat(2000)],
  ["deeply nested", paragraphs(2) + "<div>deep ".repeat(2000)],
])("a %s page is looked at within bounds", async (_, body) => {
  const { components, measurements } = await tab.layout(article("", body));
  expect(components.some(({ kind }) => kind === "text")).toBe(true);
  expect(components.filter(({ y, height }) => y + height > 4000)).toEqual([]);
  expect(measurements.textLength.value).toBeLessThan(400_000);
});
