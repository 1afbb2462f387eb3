// Sets an article in an open stylesheet, with the frames and type settings that site owners add to one.
import { chance, pick } from "./chance";

export type Article = { title: string; html: string };

const TOPICS = "Home Courses Science Maths History Quizzes Teachers News About Contact".split(" ");
export const links = (count: number, tag: string): string =>
  Array.from(
    { length: count },
    (_, i) => `<${tag}><a href="/t${i}">${TOPICS[i % TOPICS.length]}</a> </${tag}>`,
  ).join("");

/** An ad slot in one of the standard sizes. */
export function adSlot(key: string, width: number, height: number, style = ""): string {
  const offer = pick(key, [
    "50% off today",
    "Cheap flights",
    "Win a new phone",
    "Learn to trade",
    "Hot deals",
  ]);
  const hue = Math.round(chance(`${key} hue`) * 360);
  return `<ins class="adsbygoogle" data-ad-slot="1" aria-label="Advertisement" style="display:grid;place-content:center;
    width:${width}px;height:${height}px;margin:12px auto;background:hsl(${hue} 85% ${pick(key, [45, 60, 90])}%);
    font:bold 26px sans-serif;color:#111;text-decoration:none;${style}">${offer}</ins>`;
}

export function dress(key: string, stylesheet: string, { title, html }: Article): string {
  const choose = <T>(what: string, choices: T[]): T => pick(`${key} ${what}`, choices);
  const sections: string[] = [];
  const body = html.replace(
    /<h2>(.*?)<\/h2>/g,
    (_, text: string) => `<h2 id="s${sections.push(text)}">${text}</h2>`,
  );
  const entries = sections.map((text, i) => `<li><a href="#s${i + 1}">${text}</a></li>`);
  const contents = choose("contents", ["", `<b>Contents</b><ol>${entries.slice(0, 6).join("")}</ol>`]);
  const side = choose("side", [
    "",
    "",
    "",
    `<ul>${links(12, "li")}</ul>`,
    `${adSlot(key, 300, 250)}<ul>${links(8, "li")}</ul>`,
    adSlot(key, 300, 600, "position:sticky;top:0"),
  ]);
  const banner = choose("banner", ["", "", "", "", "", adSlot(key, 728, 90), adSlot(key, 970, 250)]);
  const width = choose("width", [620, 680, 740, 800, 900, 1240]) + (side ? 330 : 0);
  const size = choose("size", ["", "", "", "", "12px", "13px", "14px", "17px", "19px"]);
  const leading = choose("leading", ["", "", "", "", "1.15", "1.3", "1.7"]);
  const opacity = choose("fade", [1, 1, 1, 1, 1, 1, 1, 1, 0.7, 0.45]);
  return `<!doctype html><html lang="en"><meta charset="utf-8"><title>${title}</title>
    <link rel="stylesheet" href="${stylesheet}">
    <style>
      html body { display: block; max-width: ${width}px; width: auto; margin: 0 auto; padding: 12px 20px }
      article p, article li { ${size && `font-size: ${size};`} ${leading && `line-height: ${leading};`} }
      article p { color: color-mix(in srgb, currentColor ${opacity * 100}%, transparent) }
    </style>
    <body class="markdown-body"><div style="display:flex;gap:22px;padding:10px 0"><b>Study Notes</b>${links(choose("menu", [0, 4, 7]), "span")}</div>
    ${banner}<div style="display:flex;gap:30px;flex-direction:${choose("order", ["row", "row", "row-reverse"])}">
    <article style="flex:1;min-width:0"><h1>${title}</h1>${contents}${body.replaceAll('src="images/', 'src="/articles/images/')}</article>
    ${side && `<div style="width:300px">${side}</div>`}</div></body></html>`;
}
