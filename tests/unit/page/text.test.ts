import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { article, linesAddedBy, PARAGRAPHS, pageOf, read, SENTENCES } from "./pages";

describe("words part as a browser shows them", () => {
  test.each([
    ["<h2>Tea</h2><ul><li>milk</li><li>sugar</li></ul>", ["Tea", "milk", "sugar"]],
    ["<h2>Tea</h2><ul><li>milk<li>sugar</ul>", ["Tea", "milk", "sugar"]],
    ["<p><b>W</b>ater is un<i>believ</i>ably com<wbr>mon.</p>", ["Water is unbelievably common."]],
    ["<p>salt<br>water</p>", ["salt", "water"]],
    ["<dl><dt>ebb</dt><dd>fall</dd></dl>", ["ebb", "fall"]],
    ["<div>salt</div><div>water</div>", ["salt", "water"]],
    ["<div>salt<p>sea</p>water</div>", ["salt", "sea", "water"]],
    ["<table><tr><td>salt<td>water<tr><td>sea<td>sand</table>", ["salt", "water", "sea", "sand"]],
    ["<p>salt\n   water</p>", ["salt water"]],
    ["<p><b>one <i>two</b> three</i> four</p>", ["one two three four"]],
    [
      '<p><span style="display:block">salt</span><span style="display: block">water</span></p>',
      ["salt", "water"],
    ],
    ["<p>The <ruby>sea<rp>(</rp><rt>umi</rt><rp>)</rp></ruby> moves.</p>", ["The sea moves."]],
    ["<p>1 &lt; 2 &amp; &lt;b&gt; is text in this line.</p>", ["1 < 2 & <b> is text in this line."]],
  ])("%s", (inside, lines) => expect(linesAddedBy(inside)).toEqual(lines));
});

describe("hidden text is left out", () => {
  test.each([
    "<p hidden>secret words</p>",
    '<div style="color:red; DISPLAY: none"><p>secret words</p></div>',
    '<p style="visibility:hidden">secret words</p>',
    '<p class="sr-only">secret words</p>',
    '<p class="gone">secret words</p>',
    "<template><p>secret words</p></template><script>secret()</script><style>p{}</style><!-- secret -->",
    "<noscript>Please turn on scripts</noscript><select><option>secret</select><svg><title>secret</title></svg>",
    `<div hidden>${"<p>This long hidden text is far more than the whole of the article that it stands in.</p>".repeat(40)}</div>`,
  ])("%#", (inside) =>
    expect(linesAddedBy(inside, "text", "<style>/* } */ .gone { display: none }</style>")).toEqual([]),
  );

  test("but not text that a wide screen or a click shows", () => {
    const head = "<style>@media (max-width: 400px) { .wide { display: none } }</style>";
    const inside =
      '<p class="wide">One shows.</p><p class="hidden md:block">Two shows.</p><details><p>Three shows.</p></details>';
    expect(linesAddedBy(inside, "text", head)).toEqual(["One shows.", "Two shows.", "Three shows."]);
  });

  test("nor a page that is all hidden until its scripts run", () => {
    expect(pageOf(`<div style="visibility:hidden"><main>${PARAGRAPHS}</main></div>`).text).toBe(
      SENTENCES.join("\n"),
    );
  });
});

describe("what is not prose is kept, but not counted", () => {
  test.each([
    [
      "<table><tr><th>Name<th>Formula<tr><td>Sodium chloride<td>NaCl<tr><td>Water<td>H<sub>2</sub>O</table>",
      "NaCl",
    ],
    ["<table><tr><td>NaCl<td>KBr<tr><td>MgO<td>CaO</table>", "NaCl"],
    ["<table><tr><td>NaCl<td>KBr<td>MgO</table>", "NaCl"],
    ["<table><tr><td>NaCl<tr><td>KBr<tr><td>MgO</table>", "NaCl"],
    ["<pre>for tide in tides:\n    print(tide)</pre>", "print(tide)"],
    ['<math display="block"><mi>height</mi><mo>=</mo><mn>2</mn></math>', "height=2"],
    ["<p>6CO2 + 6H2O → C6H12O6 + 6O2</p>", "C6H12O6"],
    ["<p>$$\\frac{mass}{distance}$$</p>", "frac"],
  ])("%s", (inside, shown) => {
    expect(linesAddedBy(inside).join("\n")).toContain(shown);
    expect(linesAddedBy(inside, "prose")).toEqual([]);
  });

  test("inline code and maths leave the sentence around them", () => {
    const inside = "<p>Call <code>getTide</code> when \\(x^2\\) or <math><mi>phi</mi></math> is known.</p>";
    expect(linesAddedBy(inside, "prose")).toEqual(["Call when or is known."]);
  });

  test("sentences in a table or in <pre> are prose", () => {
    const table =
      "<table><tr><th>Kind<th>Meaning<tr><td>Spring<td>The water rises higher than it usually does.</table>";
    expect(linesAddedBy(table, "prose")).toContain("The water rises higher than it usually does.");
    expect(pageOf(`<pre>${SENTENCES.join("\n")}</pre>`).prose).toBe(SENTENCES.join(" "));
  });

  test("the HTML keeps headings, tables, code and maths", () => {
    const kept =
      "<h2>Sums</h2><table><tbody><tr><th>a</th><td>1</td></tr></tbody></table><pre><code>x &lt; 1\n  y</code></pre><p><math><mi>x</mi></math></p>";
    const page = pageOf(article(kept));
    expect(page.html).toContain(kept);
    expect(page.headings).toEqual(["Sums"]);
  });
});

describe("the main text", () => {
  const long =
    "and it goes on for long enough, with commas, to look very much like a real paragraph of the text.";

  test("leaves out menus, sidebars, ads and comments", () => {
    const after = `<aside><p>A sidebar, ${long}</p></aside><div id="comments">${`<p>A comment, ${long}</p>`.repeat(30)}</div>`;
    const page = pageOf(
      article(
        `<div class="ad-slot"><p>Buy now, ${long}</p></div><p>Advertisement</p><div><small>Sponsored</small> Try it, ${long}</div>`,
        { after },
      ),
    );
    expect(page.text.split("\n")).toEqual([...SENTENCES, ...SENTENCES]);
  });

  test("is found in an old table layout with no paragraphs or closing tags", () => {
    const menu = '<a href="a.htm">Home</a><br><a href="b.htm">Links</a>';
    const page = pageOf(
      `<title>Tides</title><table><tr><td>${menu}<td><font size=2>${SENTENCES.join("<br><br>")}</table>`,
    );
    expect(page.prose.split("\n")).toEqual(SENTENCES);
    expect(page.html).not.toContain("<table");
  });

  test("survives names that only sound like clutter", () => {
    const page = pageOf(
      `<div class="layout-sidebar social"><h1>Tides</h1>${PARAGRAPHS}<section id="related-forces"><p>Wind matters too.</p></section></div>`,
    );
    expect(page.text.split("\n")).toEqual([...SENTENCES, "Wind matters too."]);
  });

  test("keeps words and cells that only sound like ads", () => {
    const inside = `<p><b>Advertisement</b> is a word for a paid notice.</p><p><abbr>AD</abbr> 43 was a wet year.</p>
      <table><tr><th>Sea<th>Share<tr><td>Pacific<td class="share">50%</table>`;
    expect(linesAddedBy(inside)).toEqual([
      "Advertisement is a word for a paid notice.",
      "AD 43 was a wet year.",
      "Sea",
      "Share",
      "Pacific",
      "50%",
    ]);
  });

  test("may be a stub", () => {
    const page = pageOf(
      `<title>Tide</title><div><a href="/">Home</a> <a href="/all">All pages</a></div><h1>Tide</h1><p>${SENTENCES[0]}`,
    );
    expect(page.text).toBe(SENTENCES[0]);
  });

  test("has absolute addresses, but for parts of the same page", () => {
    const { html } = pageOf(
      article(
        '<p>See <a href="moon">the Moon</a> and <a href="/science/tides#top">the start</a> of this page for more about it.</p>',
        { head: '<base href="/sky/">' },
      ),
    );
    expect(html).toContain('href="https://www.example.org/sky/moon"');
    expect(html).toContain('href="#top"');
  });

  test("of any tag soup is read without an error, and its prose has no word that its text lacks", () => {
    const pieces =
      "<p>|</p>|<div>|</div>|<table>|<tr>|<td>|</table>|<ul>|<li>|<a href=x>|</a>|<b>|<br>|<pre>|<code>|<h1>|<h2>|<img src=a.png>|<figure>|<math>|<svg>|<main>|<form>|<frameset>| constructor | the sea ";
    fc.assert(
      fc.property(
        fc.array(fc.constantFrom(...pieces.split("|"), ...SENTENCES.map((text) => ` ${text} `)), {
          maxLength: 40,
          size: "max",
        }),
        (parts) => {
          const { page } = read(parts.join(""));
          const shown = new Set(page?.text.split(/\s/));
          expect(page?.prose.split(/\s/).filter((word) => !shown.has(word)) ?? []).toEqual([]);
        },
      ),
    );
  });
});

describe("Wikipedia", () => {
  const heading = (text: string) =>
    `<div class="mw-heading mw-heading2"><h2 id="${text}">${text}</h2><span class="mw-editsection">[<a href="?action=edit">edit</a>]</span></div>`;
  const html = `<title>Tide - Wikipedia</title><main><h1>Tide</h1><div id="siteSub">From Wikipedia, the free encyclopedia</div>
    <div id="mw-content-text"><div class="mw-parser-output">
    <div role="note" class="hatnote">For other uses, see <a href="/wiki/T">Tide (soap)</a>.</div>
    <table class="infobox"><tr><th colspan="2">Tide<tr><td class="infobox-image"><a href="/wiki/File:Bay.jpg"><img src="//upload.example.org/250px-Bay.jpg" width="250" height="180"></a><div class="infobox-caption">A bay at low tide</div><tr><th>Period<td>12 h</table>
    <p>A <b>tide</b> is a rise of the <a href="/wiki/Sea">sea</a>.<sup class="reference"><a href="#cite_note-1">[1]</a></sup><sup class="noprint Inline-Template">[<i>citation needed</i>]</sup></p>
    <section>${heading("Force")}<p>The force <span class="mwe-math-element"><span class="mwe-math-mathml-inline" style="display: none;"><math><semantics><mi>F</mi><annotation encoding="application/x-tex">{\\displaystyle F}</annotation></semantics></math></span><img src="/math/f.svg" class="mwe-math-fallback-image-inline" alt="{\\displaystyle F}"></span> is small.</p></section>
    ${heading("See also")}<ul><li><a href="/wiki/Wave">Wave</a></ul>
    ${heading("References")}<div class="reflist"><ol class="references"><li>Smith (1990). <i>Seas</i>.</ol></div>
    <div class="navbox"><table><tr><td>Oceans<td>Seas</table></div></div><div class="printfooter">Retrieved from</div></div></main>`;

  test("comes out without its boxes, marks and closing lists", () => {
    const page = pageOf(html, "https://en.wikipedia.org/wiki/Tide");
    expect(page.title).toBe("Tide");
    expect(page.text.split("\n")).toEqual([
      "A bay at low tide",
      "A tide is a rise of the sea.",
      "Force",
      "The force F is small.",
    ]);
    expect(page.prose).toContain("The force is small.");
    expect(page.html).toContain("<math><semantics><mi>F</mi></semantics></math>");
    expect(page.figures).toEqual([
      {
        url: "https://upload.example.org/250px-Bay.jpg",
        alt: "",
        caption: "A bay at low tide",
        width: 250,
        height: 180,
      },
    ]);
    expect(page.type.explanatory).toBeGreaterThan(0.7);
  });
});
