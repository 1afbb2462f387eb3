// Sets an article as a tutorial or a reference site would: menus, short paragraphs, examples, and empty ad slots.
import { chance, pick } from "./chance";
import { type Article, adSlot, links } from "./dress";

const EXAMPLE = `<pre style="padding:12px;background:#8882"><code>total = 0
for value in readings:
    total += value
print(total / len(readings))</code></pre>`;

/** Cuts each paragraph into pieces of `sentences`, and follows some with an example or a list. */
function breakUp(key: string, html: string, sentences: number): string {
  return html.replace(/<p>(.*?)<\/p>/gs, (_, text: string, at: number) => {
    const parts = text.split(/(?<=[a-z]\.) (?=[A-Z])/);
    const pieces = Array.from({ length: Math.ceil(parts.length / sentences) }, (_, piece) =>
      parts.slice(piece * sentences, (piece + 1) * sentences).join(" "),
    );
    const list = "<ul><li>Read the example</li><li>Change one value</li><li>Check the result</li></ul>";
    const after = pick(`${key} ${at}`, ["", "", EXAMPLE, list, "<h3>A closer look</h3>"]);
    return pieces.map((piece) => `<p>${piece}</p>`).join("") + after;
  });
}

export function tutorial(key: string, stylesheet: string, { title, html }: Article): string {
  const choose = <T>(what: string, choices: T[]): T => pick(`${key} ${what}`, choices);
  const unfilled = choose("ads", [false, true, true]) ? "background:none;font-size:0" : "";
  const banner = choose("banner", ["", "", adSlot(key, 728, 90, `max-width:100%;${unfilled}`)]);
  const rail = choose("rail", ["", "", adSlot(key, 160, 600, unfilled), adSlot(key, 300, 600, unfilled)]);
  const menu = choose("menu", [0, 14, 30]);
  const bar = choose("bar", ["#8882", "#263238", `hsl(${chance(key) * 360} 45% 40%)`]);
  const size = choose("size", ["", "", "13px", "14px", "14px", "15px", "16px"]);
  const leading = choose("leading", ["", "", "1.15", "1.25", "1.6"]);
  const body = breakUp(key, html, choose("sentences", [1, 1, 2, 3, 9]))
    .replaceAll('src="images/', 'src="/articles/images/')
    .replace(/<dfn>(.*?)<\/dfn>/g, '<a href="/glossary">$1</a>');
  return `<!doctype html><html lang="en"><meta charset="utf-8"><title>${title}</title>
    <link rel="stylesheet" href="${stylesheet}">
    <style>
      html body { display: block; max-width: none; width: auto; margin: 0; padding: 0 }
      article p, article li { ${size && `font-size: ${size};`} ${leading && `line-height: ${leading};`} }
      .bar a { color: ${bar === "#8882" ? "inherit" : "#fff"}; text-decoration: none }
    </style>
    <body class="markdown-body">
    <div class="bar" style="display:flex;gap:24px;padding:14px 24px;background:${bar}">${links(choose("tabs", [3, 6, 10]), "span")}</div>
    <div style="display:flex;gap:28px;justify-content:center;padding-right:24px">
    <div style="flex:none;width:${menu ? 190 : 0}px;font-size:14px;line-height:1.8;${menu ? "padding:16px;background:#8881" : ""}">${links(menu, "div")}</div>
    <article style="flex:1;min-width:0;margin:0;max-width:${choose("width", [640, 760, 860, 1200])}px">${banner}<h1>${title}</h1>${body}</article>
    ${rail && `<div>${rail}</div>`}</div></body></html>`;
}
