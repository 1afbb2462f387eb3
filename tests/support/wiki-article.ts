// Articles in the markup that MediaWiki and its Vector skin send. All draw on the sample pages for text, so the
// results page groups them as versions of one text.
import { hash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { shippedPath } from "@/lib/paths";

const PARAGRAPHS = readdirSync(shippedPath("samples"))
  .filter((name) => /^(gravity|photosynthesis|volcanoes|inflation)-.*\.html$/.test(name))
  .flatMap((name) => readFileSync(shippedPath("samples", name), "utf8").match(/<p>[^<]{200,}<\/p>/g) ?? []);

export const WIKI_STYLES = `body{margin:0;font:16px/1.625 sans-serif;color:#202122;background:#fff}
a{color:#36c;text-decoration:none}.vector-header{display:flex;gap:24px;align-items:center;height:66px;padding:0 44px}
.mw-page-container-inner{display:grid;grid-template-columns:196px minmax(0,1fr) 196px;gap:24px;padding:0 44px}
.vector-toc{font-size:14px}.vector-toc ul{list-style:none;padding:0}.mw-editsection{font:13px sans-serif;margin-left:1em}
h1,.mw-heading2{font:1.8em/1.375 Georgia,serif;border-bottom:1px solid #a2a9b1;margin:0}
.mw-heading2{font-size:1.5em;margin-top:1em;overflow:hidden}.mw-heading h2{display:inline;font:inherit}p{margin:.5em 0 1em}
figure[typeof~="mw:File/Thumb"]{display:table;float:right;clear:right;margin:.5em 0 1.3em 1.4em;border:1px solid #c8ccd1;background:#f8f9fa}
figure img{margin:3px;display:block}figcaption{display:table-caption;caption-side:bottom;font-size:88%;line-height:1.4;padding:6px;background:#f8f9fa}
.mwe-math-fallback-image-inline{display:inline-block}`;

/** A number below `limit` that always goes with this text. */
export const drawn = (text: string, limit: number) =>
  Number.parseInt(hash("md5", text).slice(0, 6), 16) % limit;

export type WikiHosts = { media: string; formulas: string };

/** Every article has icons, two in three have 12 figures, and one in three has 100 formulas. */
export function wikiArticle(title: string, { media, formulas }: WikiHosts) {
  const kind = drawn(title, 3);
  const name = encodeURIComponent(title.replaceAll(" ", "_"));
  const thumb = (file: string, width: number) =>
    `${media}/wikipedia/commons/thumb/a/ab/${file}.svg/${width}px-${file}.svg.png`;
  const picture = (file: string, width: number, height: number) =>
    `<img src="${thumb(file, width)}" decoding="async" width="${width}" height="${height}" class="mw-file-element" srcset="${thumb(file, 2 * width)} 2x" data-file-width="800" data-file-height="600" />`;
  const figure = (at: number) =>
    `<figure class="mw-default-size" typeof="mw:File/Thumb"><a href="/wiki/File:${name}_${at}.svg" class="mw-file-description">${picture(`${name}_${at}`, 250, 188)}</a><figcaption>${title}, as drawing ${at + 1} shows it</figcaption></figure>`;
  const formula = (at: number) =>
    `<span class="mwe-math-element mwe-math-element-inline"><span class="mwe-math-mathml-inline mwe-math-mathml-a11y" style="display: none;"><math xmlns="http://www.w3.org/1998/Math/MathML" alttext="{\\displaystyle x=${at}}"><mi>x</mi><mo>=</mo><mn>${at}</mn></math></span><img src="${formulas}/api/rest_v1/media/math/render/svg/${hash("sha1", title + at)}" class="mwe-math-fallback-image-inline mw-invert skin-invert" aria-hidden="true" style="vertical-align: -0.338ex; width:7.5ex; height:2.176ex;" alt="{\\displaystyle x=${at}}"></span>`;
  const paragraph = (at: number) => {
    const text = PARAGRAPHS[drawn(title + at, PARAGRAPHS.length)];
    const maths = [0, 1, 2, 3, 4].map((n) => formula(5 * at + n)).join(" or ");
    return kind === 0 && at < 20 ? text.replace("</p>", ` This holds when ${maths}.</p>`) : text;
  };
  const sections = Array.from({ length: 12 }, (_, at) => (at === 0 ? "" : `Part ${at}`));
  const body = sections.map(
    (heading, at) =>
      `${heading && `<div class="mw-heading mw-heading2"><h2 id="Part_${at}">${heading}</h2><span class="mw-editsection">[<a href="/w/index.php?title=${name}&amp;action=edit&amp;section=${at}">edit</a>]</span></div>`}
      ${kind > 0 ? figure(at) : ""}${at === 0 ? `<p><b>${title}</b> is a subject that people study at school.</p>` : ""}${paragraph(2 * at)}${paragraph(2 * at + 1)}`,
  );
  return `<!DOCTYPE html><html class="client-nojs" lang="en" dir="ltr"><head><meta charset="UTF-8"><title>${title} - Wikipedia</title>
<script>document.documentElement.className="client-js";RLQ=[];</script>
<link rel="stylesheet" href="/w/load.php?lang=en&amp;modules=${kind === 0 ? "ext.math.styles%7C" : ""}skins.vector.styles&amp;only=styles&amp;skin=vector-2022">
<script async="" src="/w/load.php?lang=en&amp;modules=startup&amp;only=scripts&amp;raw=1&amp;skin=vector-2022"></script>
</head><body class="skin-vector skin-vector-2022 mediawiki ltr ns-0"><header class="vector-header mw-header">
<a href="/wiki/Main_Page" class="mw-logo"><img class="mw-logo-icon" src="/static/images/icons/wikipedia.png" alt="" aria-hidden="true" height="50" width="50"></a>
<form action="/w/index.php" id="searchform"><input type="search" name="search" placeholder="Search Wikipedia"></form></header>
<div class="mw-page-container-inner"><nav id="mw-panel-toc" aria-label="Contents" class="vector-toc"><b>Contents</b><ul>
${sections.map((heading, at) => `<li class="vector-toc-list-item"><a href="#Part_${at}">${heading || "(Top)"}</a></li>`).join("")}</ul></nav>
<main id="content" class="mw-body"><div class="mw-indicators" style="float:right"><span typeof="mw:File">${picture("Semi-protection-shackle", 20, 20)}</span></div>
<h1 id="firstHeading" class="firstHeading mw-first-heading"><span class="mw-page-title-main">${title}</span></h1>
<div id="bodyContent" class="vector-body"><div id="siteSub" class="noprint">From Wikipedia, the free encyclopedia</div>
<div id="mw-content-text" class="mw-body-content"><div class="mw-content-ltr mw-parser-output" lang="en" dir="ltr">${body.join("\n")}
<div class="side-box sistersitebox"><span typeof="mw:File">${picture("Commons-logo", 40, 40)}</span> Wikimedia Commons has media about ${title}.</div>
</div></div></div></main></div><footer id="footer" class="mw-footer"><img src="/static/images/footer/wikimedia.svg" width="25" height="25" alt="Wikimedia Foundation" loading="lazy"></footer></body></html>`;
}
