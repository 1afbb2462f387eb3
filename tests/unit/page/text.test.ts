import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { article, linesAddedBy, pageOf, read, SENTENCES } from "./pages";

// What an expected text cannot say. The cases of main text are folders in cases/.

describe("prose", () => {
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
  test("is found in an old table layout with no paragraphs or closing tags", () => {
    const menu = '<a href="a.htm">Home</a><br><a href="b.htm">Links</a>';
    const page = pageOf(
      `<title>Tides</title><table><tr><td>${menu}<td><font size=2>${SENTENCES.join("<br><br>")}</table>`,
    );
    expect(page.prose.split("\n")).toEqual(SENTENCES);
    expect(page.html).not.toContain("<table");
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
