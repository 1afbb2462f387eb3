import fc from "fast-check";
import { expect, test } from "vitest";
import { type ArticleNode, sanitizeArticle, textToHtml } from "@/lib/page/article";
import { article, pageOf } from "./pages";

type Tagged = Exclude<ArticleNode, string>;

const sanitize = (html: string) =>
  sanitizeArticle(html, {
    linkTo: (url) => `/read?url=${encodeURIComponent(url)}`,
    pictureAt: (url) => `/picture?url=${encodeURIComponent(url)}`,
  });
const elementsOf = (nodes: ArticleNode[]): Tagged[] =>
  nodes.flatMap((node) => (typeof node === "string" ? [] : [node, ...elementsOf(node.children)]));
const textsOf = (nodes: ArticleNode[]): string[] =>
  nodes.flatMap((node) =>
    typeof node === "string" ? [node] : node.prose === false || node.isData ? [] : textsOf(node.children),
  );
const words = (text: string) => text.split(/\s+/).filter(Boolean);

test("keeps headings, lists, figures, tables, code and maths", () => {
  const html = `<h1>A</h1><ol start="3"><li>b</ol><figure><img src="https://example.org/a.png" alt="c"><figcaption>d</figcaption></figure>
    <table><tr><td colspan="2">e</table><pre><code>f</code></pre><math display="block"><mfrac><mn>1</mn><mi>x</mi></mfrac></math>`;
  const elements = elementsOf(sanitize(html));
  expect(elements.map(({ tag }) => tag).join(" ")).toBe(
    "h2 ol li figure img figcaption table tbody tr td pre code math mfrac mn mi",
  );
  expect(
    elements.map(({ attributes }) => attributes).filter((found) => Object.keys(found).length > 0),
  ).toEqual([
    { start: "3" },
    { alt: "c", src: "/picture?url=https%3A%2F%2Fexample.org%2Fa.png" },
    { colspan: "2" },
    { display: "block" },
  ]);
});

test("links go through the reader, and anchors stay inside the article", () => {
  const elements = elementsOf(
    sanitize(
      '<a href="https://example.org/">a</a><a href="#main">b</a><h2 id="main">c</h2><a name="old">d</a><a href="/settings">e</a>',
    ),
  );
  expect(elements.map(({ attributes }) => attributes)).toEqual([
    { href: "/read?url=https%3A%2F%2Fexample.org%2F" },
    { href: "#article-main" },
    { id: "article-main" },
    { id: "article-old" },
    {},
  ]);
});

test("marks as not prose just what the page's prose leaves out", () => {
  const page = pageOf(
    article(`<p>Call <code>f()</code> or <span class="texhtml">g</span> with \\(x\\) now.</p><pre>x = 1</pre><p>a + b = c</p>
    <table><tr><th>Salt<td>NaCl</table><table><tr><th>Ebb<td>The time when the water goes out.</table>`),
  );
  expect(words(textsOf(sanitize(page.html)).join(" "))).toEqual(words(page.prose));
});

test("nothing that acts, styles or loads comes through", () => {
  const tags =
    "p a img div table td math mi mtext mglyph svg script style form input button iframe object embed base link meta noscript template textarea xmp plaintext video body html x-y";
  const names =
    "href src srcset xlink:href action style class id name onclick onerror is background poster formaction __proto__ dangerouslySetInnerHTML";
  const values = [
    "javascript:alert(1)",
    " jAva\tscript:alert(1)",
    "data:text/html,x",
    "//example.org/x",
    "https://example.org/x",
    "/settings",
    "#x",
    "</style><img src=x>",
  ];
  const attribute = fc
    .tuple(fc.constantFrom(...names.split(" ")), fc.constantFrom(...values))
    .map(([name, value]) => ` ${name}="${value}"`);
  const tag = fc.constantFrom(...tags.split(" "));
  const piece = fc.oneof(
    fc
      .tuple(tag, fc.array(attribute, { maxLength: 4 }))
      .map(([name, attributes]) => `<${name}${attributes.join("")}>`),
    tag.map((name) => `</${name}>`),
    fc.string(),
  );
  const safe: Record<string, RegExp> = {
    href: /^(?:\/read\?url=https%3A|#article-)/,
    src: /^\/picture\?url=https%3A/,
    id: /^article-/,
  };
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 30, size: "max" }), (pieces) => {
      for (const found of elementsOf(sanitize(pieces.join("")))) {
        expect(found.tag).toMatch(/^(?:[abipqsu]|img|div|span|table|tbody|tr|td|math|mi|mtext|mrow)$/);
        for (const [name, value] of Object.entries(found.attributes))
          expect(value).toMatch(safe[name] ?? /^never$/);
      }
    }),
    { numRuns: 500 },
  );
});

test("pasted text comes back as the same words, in paragraphs", () => {
  const pieces = fc.constantFrom(
    "<script>",
    "</p>",
    "&amp;",
    "&",
    "sea",
    "'",
    '"',
    " ",
    "\n",
    "\n\n",
    "\r\n",
  );
  const allText = (nodes: ArticleNode[]): string =>
    nodes.map((node) => (typeof node === "string" ? node : ` ${allText(node.children)} `)).join("");
  fc.assert(
    fc.property(fc.array(pieces), (parts) => {
      const nodes = sanitize(textToHtml(parts.join("")));
      expect(words(allText(nodes))).toEqual(words(parts.join("")));
      for (const { tag } of elementsOf(nodes)) expect(["p", "br"]).toContain(tag);
    }),
  );
});
