import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { isAdName, isAdRequest } from "@/lib/visibility/ad-filters";
import { article, PROSE, paragraphs, picture, sharedTab } from "./probe-pages";

const tab = sharedTab();

/** The kinds from the top of the page down. */
async function outline(html: string) {
  const { components } = await tab.layout(html);
  return components
    .sort((a, b) => a.y - b.y)
    .map(({ kind }) => kind)
    .join(" ");
}

const links = (...targets: string[]) =>
  targets.map((to) => `<div><a href="${to}">Go to ${to}</a></div>`).join("");
const MENU = links("/lakes", "/seas", "/rain");
const CONTENTS = links("#source", "#course", "#mouth");
const ANCHORS = '<a name="source"></a><a name="course"></a><a name="mouth"></a>';

test.each(
  Object.entries({
    semantic: `<header><h1><a href="/">Water World</a></h1><nav>${MENU}</nav></header>
      <article><h1>Rivers</h1><nav>${CONTENTS}</nav>${paragraphs(2)}
      <figure>${picture()}<figcaption>A river seen from the air, with its delta on the right.</figcaption></figure>
      <h2>The mouth</h2>${paragraphs(2)}${ANCHORS}</article><footer>${PROSE}</footer>`,
    "div soup": `<div style="font-size:40px"><a href="/">Water World</a></div><div style="display:flex">
      <div style="width:220px;flex:none"><b>More</b>${MENU}<div>We are two teachers who write about water in our free time.</div></div>
      <div><div style="font-size:30px">Rivers</div>${CONTENTS}<div>${PROSE}</div><div>${PROSE}</div>${picture()}
      <div style="font-weight:bold">The mouth</div><div>${PROSE}</div><div>${PROSE}</div>${ANCHORS}</div></div>`,
    "tables and font tags": `<table><tr><td colspan=2><font size=7>Water World</font><tr><td width=200>${MENU}
      <td><font size=5>Rivers</font><br>${CONTENTS}<font size=2>${PROSE}<br><br>${PROSE}</font><br>${picture()}<br>
      <b>The mouth</b><br><font size=2>${PROSE}<br><br>${PROSE}</font>${ANCHORS}</table>`,
    "right to left": `<html dir="rtl"><h1>الأنهار</h1>${CONTENTS}<p>${"يبدأ النهر حيث تتجمع مياه المطر. ".repeat(9)}</p>
      ${picture()}<h2>المصب</h2><p>${"يجري الماء نحو البحر ويحمل الرمل. ".repeat(9)}</p>${ANCHORS}`,
    "a shadow tree": `<div><template shadowrootmode="open"><h1>Rivers</h1><slot></slot>${paragraphs(2)}${picture()}
      <h2>The mouth</h2>${paragraphs(2)}</template>${CONTENTS}</div>${ANCHORS}`,
  }),
)("an article is found in %s", async (_, body) => {
  expect(await outline(`<!doctype html><title>Rivers</title>${body}`)).toBe(
    "heading contents text figure heading text",
  );
});

const between = (middle: string) => article("", paragraphs(2) + middle + paragraphs(2));

test.each([
  ["a data table", "<table><tr><th>River<th>Length<tr><td>Nile<td>6,650<tr><td>Rhine<td>1,230</table>"],
  ["a diagram made of characters", "<pre>+------+\n| rain |\n+------+\n   |\n river</pre>"],
  ["a drawing", '<svg width="300" height="150"><circle r="50"/></svg>'],
  ["a picture that links to its larger copy", `<a href="/delta.jpg">${picture()}</a>`],
  [
    "a tree made of characters",
    "<pre>  Mountain stream\n      |\n  Great river\n    /    \\\nNorth mouth  South mouth</pre>",
  ],
])("%s is a figure", async (_, html) => {
  expect(await outline(between(html))).toBe("heading text figure text");
});

test.each([
  ["a slot that the filter list knows", '<div class="taboola-widget" style="height:120px"></div>'],
  [
    "a frame from an ad server",
    '<iframe src="https://ad.doubleclick.net/x" width="500" height="130"></iframe>',
  ],
  ["an empty box of a standard size", '<div style="width:300px;height:250px"></div>'],
  ["a frame named as an ad", '<iframe src="/parts/topAd.html" width="500" height="130"></iframe>'],
  [
    "a newsletter form",
    '<form style="border:solid;padding:20px">News of rivers, once a week. <input type="email"></form>',
  ],
  ["a labelled box", '<div style="height:170px"><small>Advertisement</small></div>'],
  ["a sponsored link", `<a rel="sponsored" href="https://boats.example/">${picture()}</a>`],
  [
    "the site's own offer",
    '<div style="background:gold;padding:20px">All our lessons, with no waiting.<br><a href="/plans">Start your free trial</a></div>',
  ],
  ["a slot marked for an ad network's script", '<div data-ad-unit="/123/rivers" style="height:140px"></div>'],
  ["a custom element for ads", '<river-ad style="display:block;height:140px"></river-ad>'],
  [
    "a slot labelled by its style",
    '<style>.gap::before { content: "Advertisement" }</style><div class="gap" style="height:140px"></div>',
  ],
  [
    "a slot that says the story goes on",
    '<div style="height:170px">Advertisement - Continue Reading Below</div>',
  ],
  [
    "a grid of sponsored links",
    `<div><b>Promoted stories</b><div style="display:grid;grid:auto-flow 150px/1fr 1fr 1fr">${`<a href="https://boats.example/">${PROSE.slice(0, 90)}</a>`.repeat(9)}</div></div>`,
  ],
  ["a banner for another site", `<div id="banners"><a href="https://boats.example/">${picture()}</a></div>`],
  [
    "a newsletter form without a frame",
    '<div><h3>Our newsletter</h3>News of rivers, once a week.<br><input type="email"></div>',
  ],
  [
    "a box named as a promotion",
    '<div class="book-promo" style="padding:20px">All our rivers in one book. <a href="/book">Take a look</a></div>',
  ],
])("%s is an ad", async (_, html) => {
  expect(await outline(between(html))).toBe("heading text ad text");
});

test.each([
  ["a picture link", `<a href="/lakes" style="float:right">${picture()}</a>`],
  ["a logo", picture('alt="Our logo" style="float:right"')],
  ["a slot that takes no room", '<ins class="adsbygoogle"></ins>'],
  ["a list of other pages", links("/lakes#one", "/seas#two", "/rain#three")],
  [
    "a sentence about offers",
    '<p>Shops say "buy now" and <a href="/prices">give 20% off</a> to hurry us.</p>',
  ],
  ["a table of the author and date", "<table><tr><th>Author:<td>A teacher<tr><th>Date:<td>May</table>"],
  [
    "a sentence that points to sections",
    `<p>See <a href="#source">the source</a>, <a href="#course">the course</a>, <a href="#mouth">the mouth</a>.</p>${ANCHORS}`,
  ],
  ["a note between paragraphs", `<aside>${PROSE.repeat(2)}</aside>`],
  ["a sound player", "<audio controls></audio>"],
  [
    "a headline's picture with a tracking address",
    `<div><a href="/lakes?utm_campaign=home" style="float:right">${picture()}</a><a href="/lakes?utm_campaign=home">Lakes</a></div>`,
  ],
  [
    "a form that a lesson shows",
    '<form style="padding:20px">This field takes only an address: <input type="email"></form>',
  ],
  ["the label of a note", "<p><b>Note</b></p>"],
])("%s is no component of its own", async (_, html) => {
  expect(await outline(between(html))).toBe("heading text");
});

test.each(["Advertising", "Social media"])(
  "a section named after %s is part of the article",
  async (subject) => {
    const id = subject.toLowerCase().replace(" ", "-");
    const section = `<section id="${id}"><h2>${subject}</h2><p>Towns on a river tell visitors about it.</p></section>`;
    expect(await outline(article("", paragraphs(4) + section))).toBe("heading text heading text");
  },
);

test("the site's name is no heading, even when it is larger and in the page's title", async () => {
  const html = `<title>Rivers | Water World</title><div style="font-size:40px">Water World</div>
    <div><div style="font-size:22px">Rivers</div><div>${paragraphs(3)}</div></div>`;
  expect(await outline(html)).toBe("heading text");
});

test.each([
  ["the browser", `<details><summary>Contents</summary>${CONTENTS}</details>`],
  ["a script", `<div><h2>Table of contents</h2><div hidden>${CONTENTS}</div></div>`],
])("a table of contents folded by %s counts", async (_, folded) => {
  expect(await outline(article("", folded + paragraphs(3)))).toBe("heading contents text");
});

test("a banner's button stands for the picture behind it", async () => {
  const button = `<a href="/donate/">${picture('style="width:150px;height:50px"')}</a>`;
  const banner = `<div style="width:500px;height:230px;background:url(/gift.png)">${button}</div>`;
  const { components } = await tab.layout(between(banner));
  expect(components.filter(({ kind }) => kind === "ad")).toMatchObject([{ width: 500, height: 230 }]);
});

describe("the filter list", () => {
  const page = "https://rivers.example/delta";

  test("knows ad and tracking servers, and their subdomains", () => {
    expect(isAdRequest("https://securepubads.g.doubleclick.net/tag/js/gpt.js", page)).toBe(true);
    expect(isAdRequest("https://pagead2.googlesyndication.com/pagead/js/adsbygoogle.js", page)).toBe(true);
    expect(isAdRequest("//www.google-analytics.com/analytics.js", page)).toBe(true);
  });

  test("lets through what a page needs", () => {
    const needed = [
      "/site.css",
      "https://upload.wikimedia.org/a.png",
      "https://fonts.googleapis.com/css",
      "http://[",
    ];
    expect(needed.filter((url) => isAdRequest(url, page))).toEqual([]);
    expect(isAdRequest("https://cdn.doubleclick.net/site.css", "https://www.doubleclick.net/")).toBe(false);
  });

  test("knows no made-up name", () => {
    fc.assert(fc.property(fc.string({ unit: "binary" }), (name) => !isAdName(`${name} river`)));
  });
});
