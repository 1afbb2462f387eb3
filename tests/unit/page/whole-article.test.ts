import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { linesAddedBy, pageOf, SENTENCES } from "./pages";

/** Paragraphs that all differ, so that a lost one shows. */
const lines = (name: string, count: number) =>
  Array.from({ length: count }, (_, at) => `In the ${name}, at ${at}: ${SENTENCES[at % 3]}`);
const html = (paragraphs: string[]) => paragraphs.map((text) => `<p>${text}</p>`).join("");
const linesOf = (body: string) => pageOf(`<title>Tides | Sea School</title>${body}`).text.split("\n");
const BODY = lines("body", 12);
const TITLE = "<h1>Tides</h1>";

describe("an article in several boxes", () => {
  test("is whole, however it is split and whatever they are called", () => {
    const name = fc.constantFrom("", "grid", "body", "text-block", "css-1x2y", "widget", "extra", "media");
    const split = fc.record({
      names: fc.array(name, { minLength: 1, maxLength: 3 }),
      counts: fc.array(fc.integer({ min: 1, max: 12 }), { minLength: 2, maxLength: 4 }),
      between: fc.constantFrom(
        "",
        '<div class="ad">Advertisement</div>',
        '<figure><img src="/a.png"></figure>',
      ),
      holder: fc.constantFrom("article", "main", "div"),
    });
    fc.assert(
      fc.property(split, ({ names, counts, between, holder }) => {
        const parts = counts.map((count, at) => lines(`part ${at}`, count));
        const boxed = (part: string[]) =>
          names.reduce((inner, it) => `<div class="${it}">${inner}</div>`, html(part));
        const page = `<${holder}>${TITLE}${parts.map(boxed).join(between)}</${holder}><footer>Sea School</footer>`;
        expect(linesOf(page)).toEqual(parts.flat());
      }),
      { numRuns: 100 },
    );
  });

  const column = `<div class="outer"><div class="inner"><div class="story">${html(BODY)}</div></div></div>`;

  test("keeps an opening that stands with the title", () => {
    const opening = lines("opening", 2);
    const page = `<main><div class="top">${TITLE}<div>${html(opening)}</div></div>${column}</main>`;
    expect(linesOf(page)).toEqual([...opening, ...BODY]);
  });

  test("keeps a short ending, with the heading and the picture before it", () => {
    const ending = '<h2>The end</h2><img src="/a.png"><div class="story"><p>“Go home,” she said.</p></div>';
    const page = pageOf(`<article>${TITLE}${column}${ending}</article>`);
    expect(page.text.split("\n")).toEqual([...BODY, "The end", "“Go home,” she said."]);
    expect(page.figures).toHaveLength(1);
  });

  test("keeps an ending in another kind of box", () => {
    const ending = lines("ending", 2);
    const after = `<section><div class="closing">${html(ending)}</div></section>`;
    expect(linesOf(`<article>${TITLE}${column}${after}</article>`)).toEqual([...BODY, ...ending]);
  });

  test("does not take in the author's note or other stories", () => {
    const after = `<div class="person"><img src="/me.png">${html(lines("note", 2))}</div>
      <div class="story"><h3><a href="/waves">Waves</a></h3>${html(lines("teaser", 1))}</div>`;
    expect(linesOf(`<article>${TITLE}${column}<section><div>${after}</div></section></article>`)).toEqual(
      BODY,
    );
  });

  test.each(["before", "after"])("is not lost to the captions of a gallery %s it", (side) => {
    const text = lines("text", 3);
    const slides = lines("slide", 30).map((line, at) => `<li><img src="/${at}.png"><p>${line}</p></li>`);
    const parts = [
      `<div><div class="gallery"><ul>${slides.join("")}</ul></div></div>`,
      `<div>${html(text)}</div>`,
    ];
    if (side === "after") parts.reverse();
    expect(linesOf(`${TITLE}<div id="share-buttons-parent">${parts.join("")}</div>`)).toEqual(
      expect.arrayContaining(text),
    );
  });
});

describe("content that looks like clutter stays", () => {
  test.each([
    '<h2>Spring tides<div class="anchor-widget"><button aria-label="Link"><svg></svg></button></div></h2>',
    '<h2><div class="share-widget"><a href="/s">Share</a></div>Spring tides</h2>',
    '<h2 class="share-title"><div><span>Spring tides</span></div></h2>',
    '<div class="heading"><h2><a href="#spring">Spring tides</a></h2></div>',
    '<header><h2><a href="#spring">Spring tides</a></h2></header>',
    "<h2><button>Spring tides</button></h2>",
    '<div class="table_root__adKqa"><h2>Spring tides</h2></div>',
  ])("%s", (inside) => expect(linesAddedBy(inside)).toEqual(["Spring tides"]));

  test.each(["social-life", "sidebar-left", "popular-science", "cookies", "above-cta", "advertising"])(
    "prose in a box called %s",
    (name) => {
      const part = lines("part", 4);
      expect(
        linesOf(`<article>${TITLE}${html(BODY)}<div class="${name}">${html(part)}</div></article>`),
      ).toEqual([...BODY, ...part]);
    },
  );

  test("a section whose id repeats its heading", () => {
    const inside =
      '<div id="how-tides-are-related"><h2>How tides are related</h2><p>They follow the Moon.</p></div>';
    expect(linesAddedBy(inside)).toEqual(["How tides are related", "They follow the Moon."]);
  });
});

test.each([
  ['<p><b>Read more:</b> <a href="/waves">Why the waves of the sea never stop</a></p>', []],
  ["<p>4 min read</p>", []],
  [
    '<p>Related: the <a href="/waves">waves</a>, which the wind makes.</p>',
    ["Related: the waves, which the wind makes."],
  ],
])("a line that only points elsewhere goes: %s", (inside, kept) =>
  expect(linesAddedBy(inside)).toEqual(kept),
);

describe("an article over a feed is the one that the title names", () => {
  const text = lines("article", 3);
  const stories = lines("news", 20).map((line, at) => `<div><h3>Story ${at}</h3><p>${line}</p></div>`);
  const feed = `<div>${stories.join("")}</div>`;
  const inside = TITLE + html(text);

  test.each([
    `${feed}<div class="view-modal"><article>${inside}</article></div>`,
    `<div class="popup">${inside}</div><main>${feed}</main>`,
    `<main><h1>Sea School</h1>${feed}</main><div role="dialog"><h2>Tides</h2>${html(text)}</div>`,
    `${feed}<dialog open>${inside}</dialog>`,
    `${feed}<div class="layer"><article>${inside}</article></div>`,
  ])("%#", (page) => expect(linesOf(page)).toEqual(text));

  test("but a box that only repeats the title does not take the article's place", () => {
    expect(linesOf(`<div class="modal">${inside}</div><main>${html(BODY)}</main>`)).toEqual(
      expect.arrayContaining(BODY),
    );
  });
});
