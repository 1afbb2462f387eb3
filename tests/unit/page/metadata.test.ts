import { describe, expect, test } from "vitest";
import { article, PARAGRAPHS, pageOf } from "./pages";

const figuresIn = (inside: string) => pageOf(article(inside)).figures;
const at = (path: string) => `https://www.example.org${path}`;

describe("figures", () => {
  test.each([
    '<img src="data:image/svg+xml,%3Csvg/%3E" data-src="/fox.png" alt="A fox">',
    '<img src="/spacer.gif" data-lazy-src="/fox.png" alt="A fox"><noscript><img src="/fox.png" alt="A fox"></noscript>',
    '<img src="/grey.jpg" data-original="/fox.png" alt="A fox">',
    '<img data-srcset="/s.png 300w, /fox.png 900w, /l.png 3000w" alt="A fox">',
    '<picture><source srcset="/fox.png 2x,/s.png 1x"><img alt="A fox"></picture>',
    '<img alt="A fox"><noscript><img src="/fox.png" alt="A fox"></noscript>',
    '<p><img src="/fox.png" alt="A fox"></p><p><img src="/fox-300x200.png" alt="A fox"></p>',
  ])("the real picture counts once: %s", (inside) => {
    const page = pageOf(article(inside));
    expect(page.figures).toEqual([{ url: at("/fox.png"), alt: "A fox", caption: "" }]);
    expect(page.html.match(/<img/g)).toHaveLength(1);
  });

  test.each([
    '<figure><a href="/big.png"><img src="/a.png"></a><figcaption>Figure 1: a <b>bay</b></figcaption></figure>',
    '<div><div><img src="/a.png"></div><div class="imgCaption">Figure 1: a bay</div></div>',
    '<div class="x"><img src="/a.png"><span>Figure 1: a bay</span></div>',
    '<p><img src="/a.png"></p><p>Figure 1: a bay</p>',
    '<table><tr><td><img src="/a.png"><tr><td><i>Figure 1: a bay</i></table>',
  ])("the caption is found: %s", (inside) => expect(figuresIn(inside)[0]?.caption).toBe("Figure 1: a bay"));

  test("a short line in the picture's box is its caption, and the next paragraph is not", () => {
    const figures = figuresIn('<div><img src="/a.png"><div>A bay</div></div><img src="/b.png">');
    expect(figures.map(({ url, caption }) => [url, caption])).toEqual([
      [at("/a.png"), "A bay"],
      [at("/b.png"), ""],
    ]);
  });

  test.each([
    '<img src="/site-logo.png">',
    '<img src="/t.gif" width="1" height="1">',
    '<img src="/tick.png" width="24" height="24">',
    '<img src="/me.jpg" class="avatar">',
    '<img src="/offer.jpg" width="728" height="90">',
    '<a href="/buy" rel="sponsored"><img src="/offer.jpg"></a>',
    '<div class="advert"><img src="/offer.jpg"></div>',
    '<img src="javascript:alert(1)">',
  ])("is no figure: %s", (inside) => expect(figuresIn(inside)).toEqual([]));

  test("a captioned picture counts whatever its name", () => {
    expect(
      figuresIn('<figure><img src="/logo.png"><figcaption>The logo of 1920</figcaption></figure>'),
    ).toHaveLength(1);
  });

  test("the picture between the title and the text comes first", () => {
    const html = `<img src="/top.jpg"><article><header><h1>Tides</h1><img src="/bay.jpg"></header><div>${PARAGRAPHS}<img src="/moon.jpg"></div></article>`;
    expect(pageOf(html).figures.map(({ url }) => url)).toEqual([at("/bay.jpg"), at("/moon.jpg")]);
  });
});

test.each([
  ["<title>Tides | Sea School</title>", "Tides"],
  ["<title>Example - Tides</title>", "Tides"],
  ["<title>Sea School » Tides</title><h1>Tides</h1>", "Tides"],
  ["<title>Tides - Sea School</title><h1>Sea School</h1><h2>Tides</h2>", "Tides"],
  ["<title>Tides - a guide - Sea School</title><h1>Tides – a guide</h1>", "Tides - a guide"],
  ["<title>Tides — Sea School</title><h1>Tides<a href='#top'>¶</a></h1>", "Tides"],
  ['<title>Sea School: Tides</title><meta property="og:site_name" content="Sea School">', "Tides"],
  ["<title>Sea School: Tides</title><p><b>Tides</b></p>", "Tides"],
  ["<title>Tides: high and low</title>", "Tides: high and low"],
  ["<title>&lt;b&gt;Tides&lt;/b&gt; &amp; waves</title>", "<b>Tides</b> & waves"],
  ["<svg><title>Menu</title></svg><h1>Tides</h1>", "Tides"],
])("the title of %s", (start, title) => expect(pageOf(start + PARAGRAPHS).title).toBe(title));

test.each([
  ["/science/tides?utm_source=x", "/science/tides", at("/science/tides")],
  ["/science/tides/amp", "https://example.org/science/tides", "https://example.org/science/tides"],
  ["/wiki/Tides", "/wiki/Tide", at("/wiki/Tide")],
  ["/science/tides", "/", null],
  ["/science/tides", "/index.html", null],
  ["/science/tides", "/science/", null],
  ["/?p=12", "/", null],
  ["/science/tides", "https://other.example.net/science/tides", null],
  ["/science/tides", "javascript:void(0)", null],
])("the canonical address of %s that claims %s", (path, claimed, canonical) => {
  expect(
    pageOf(article("", { head: `<link rel="canonical" href="${claimed}">` }), at(path)).canonicalUrl,
  ).toBe(canonical);
});

describe("page type", () => {
  const items = ["Blue kettle", "Steel pan", "Oak spoon", "Glass jar", "Tea pot", "Bread knife"];

  test("an article and a bare stub explain", () => {
    expect(pageOf(article()).type.explanatory).toBeGreaterThan(0.7);
    const stub =
      "<h1>Estuary</h1><p>An estuary is the wide part of a river where it meets the sea. Its water is a mix of fresh water and salt water.";
    expect(pageOf(stub).type.explanatory).toBeGreaterThan(0.7);
  });

  test("a shop is named", () => {
    const cards = items.map(
      (name, index) =>
        `<div class="product-card"><img src="/${index}.jpg"><h3>${name}</h3><p class="price">Sale price $${index + 10}.99</p><p>In stock. Free shipping on your order.</p><button>Add to cart</button></div>`,
    );
    const { type } = pageOf(
      `<title>Shop kitchen tools</title><h1>Kitchen tools</h1><p>6 products</p>${cards.join("")}`,
      at("/collections/kitchen"),
    );
    expect(type.kind).toBe("shop");
    expect(type.explanatory).toBeLessThan(0.2);
  });

  test("a list of links is named", () => {
    const entries = [...items, ...items].map(
      (name, index) => `<li><a href="/${index}">All about the ${name}, part ${index}</a> – with pictures`,
    );
    expect(
      pageOf(`<h1>Kitchen links</h1><p>These pages are free to read.</p><ul>${entries.join("")}</ul>`).type
        .kind,
    ).toBe("links");
  });

  test("a forum is named", () => {
    const posts = items.map(
      (name, index) =>
        `<div class="post message"><div class="username">user${index}</div><p>Joined 2019, ${index + 40} posts</p><p>I think my ${name} is broken too. Has anyone tried to fix it? Thanks, I don't know what I did wrong.</p><a href="/reply">Reply</a></div>`,
    );
    const { type } = pageOf(
      `<title>Help with my kettle?</title>${posts.join("")}`,
      "https://forum.example.org/threads/kettle.123",
    );
    expect(type.kind).toBe("forum");
    expect(type.explanatory).toBeLessThan(0.2);
  });
});
