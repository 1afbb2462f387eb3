// Articles laid out on sheets for printing. The script fills each column itself, so its boxes are those of the print.
import type { Box, Component } from "@/lib/visibility/boxes";
import { colour } from "./ads";
import type { Stock } from "./content";
import type { Dice } from "./dice";
import { articleOf } from "./frames";
import { FONT_FACES, INSTALLED, SANS, SERIF } from "./tools";

export const PAPER_FACES = [...SERIF, ...SANS, ...INSTALLED, "latin-modern"];
/** In CSS pixels. */
const [LETTER, A4, SLIDE] = [
  { width: 816, height: 1056 },
  { width: 794, height: 1123 },
  { width: 960, height: 540 },
];

function contentsOf(dice: Dice, entries: [number, string][]): string {
  const leader = dice.one(["border-bottom:1px dotted", "border-bottom:2px dotted", ""]);
  const [gap, weight] = [dice.between(0, 6), dice.one([400, 700])];
  const rows = entries.map(
    (
      [level, text],
      at,
    ) => `<div style="display:flex;gap:6px;align-items:baseline;margin:${gap}px 0 0 ${(level - 2) * 20}px;
      font-weight:${level === 2 ? weight : 400}">${at + 1}&ensp;${text}<span style="flex:1;${leader}"></span>${2 + at * 2}</div>`,
  );
  return `<nav style="margin:1em 0"><b style="font-size:1.3em">${dice.one(["Contents", "Table of Contents"])}</b>${rows.join("")}</nav>`;
}

export function paper(
  dice: Dice,
  stock: Stock,
  face: string,
): { html: string; width: number; height: number } {
  const sheet = dice.one([LETTER, LETTER, LETTER, LETTER, A4, A4, A4, A4, SLIDE]);
  const columns = sheet === SLIDE ? 1 : dice.one([1, 1, 1, 2, 2]);
  const size = sheet === SLIDE ? dice.between(19, 26) : dice.between(10, columns === 2 ? 14 : 17);
  const margin = dice.between(36, columns === 2 || sheet === SLIDE ? 76 : 130);
  const [first, second] = [articleOf(dice, stock), articleOf(dice, stock)];
  const ink = dice.one(["inherit", "inherit", colour(dice, 35)]);
  let section = 0;
  const isNumbered = dice.odds(0.5);
  const body = (first.html + second.html).replace(/<h[23].*?>/g, (tag) =>
    isNumbered ? `${tag}${++section}&ensp;` : tag,
  );
  const byline = `<address>Sam Lee and Ana Ruiz<br>${dice.one(["Department of Science", "May 2024", ""])}</address>`;
  const running = `<span>${first.title}</span><span>${dice.one(["Chapter 3", "Study guide", "12"])}</span>`;
  const html = `<!doctype html><meta charset="utf-8"><style>${FONT_FACES}
    @page { size: ${sheet.width}px ${sheet.height}px; margin: 0 }
    body { margin: 0; font: ${size}px/${dice.between(108, 160) / 100} "${face}"; color: ${dice.one(["#000", "#000", "#000", "#333", "#333", "#999"])} }
    section { box-sizing: border-box; width: ${sheet.width}px; height: ${sheet.height}px; padding: ${dice.between(56, 96)}px ${margin}px;
      display: flex; flex-direction: column; position: relative; overflow: hidden; contain: strict; break-inside: avoid }
    main { flex: 1; min-height: 0; display: flex; gap: ${dice.between(16, 36)}px }
    main > div { flex: 1; min-width: 0; overflow: hidden }
    header { text-align: ${dice.one(["left", "center"])} } address { font-style: normal; margin-bottom: 1.5em }
    small { position: absolute; left: ${margin}px; right: ${margin}px; display: flex; justify-content: space-between; font-size: 11px }
    h1, h2, h3 { color: ${ink}; line-height: 1.2; font-family: "${dice.one([face, face, "Liberation Sans"])}"; margin: ${dice.between(6, 14) / 10}em 0 .45em }
    h1 { font-size: ${dice.between(15, 28) / 10}em; font-weight: ${dice.one([400, 700, 700])} }
    h2 { font-size: ${dice.between(105, 160) / 100}em; ${dice.one(["", "", "", "text-transform:uppercase", "border-bottom:1px solid"])} }
    h3 { font-size: ${dice.between(100, 115) / 100}em }
    p { ${dice.one(["margin:0;text-indent:1.5em", "margin:0 0 .6em", "margin:0 0 1em"])}; text-align: ${dice.one(["left", "justify"])} }
    a { color: inherit; text-decoration: none } pre { font-size: .85em; white-space: pre-wrap; ${dice.one(["", "background:#f2f2f2;padding:6px"])} }
    blockquote { margin: .8em 1.5em; ${dice.one(["", `background:${colour(dice, 93)};padding:8px`])} }
    figure { margin: 1em 0; text-align: center } figcaption { font-size: .85em; ${dice.one(["", "text-align:left", "font-style:italic"])} }
    img { width: auto; height: auto; max-width: ${dice.between(60, 100)}%; max-height: ${sheet.height * 0.35}px; ${dice.one(["", "", "filter:grayscale(1)"])} }
    table { margin: 1em auto; border-collapse: collapse; font-size: .9em; border-block: 1.5px solid } th { border-bottom: 1px solid }
    td, th { padding: 2px 8px; ${dice.one(["", "border:1px solid #777"])} }
    </style><template><section>${dice.odds(0.6) ? `<small style="top:28px;${dice.one(["", "border-bottom:1px solid"])}">${running}</small>` : ""}
    <main>${"<div></div>".repeat(columns)}</main><small style="bottom:28px;justify-content:center">7</small></section></template>
    <header><h1>${first.title}</h1>${dice.odds(0.6) ? byline : ""}</header>
    <article style="width:${sheet.width}px">${dice.odds(0.6) ? contentsOf(dice, first.entries) : ""}${body}</article>`;
  return { html, ...sheet };
}

/** Runs in the page. Moves the article onto `count` sheets, and gives each sheet's components. */
export async function paginate(count: number): Promise<Component[][]> {
  await document.fonts.ready;
  const take = <Found extends Element>(selector: string): Found => document.querySelector(selector) as Found;
  const [article, template] = [take("article"), take<HTMLTemplateElement>("template")];
  const sheets = Array.from({ length: count }, () =>
    document.body.appendChild(template.content.firstElementChild?.cloneNode(true) as Element),
  );
  sheets[0]?.prepend(take("header"));
  for (const column of document.querySelectorAll("main > div")) {
    const overflows = (): boolean => column.scrollHeight > column.clientHeight;
    while (article.firstElementChild && !overflows()) column.append(article.firstElementChild);
    const last = column.lastElementChild;
    if (!last || !overflows()) continue;
    if (last.matches("p")) {
      const [words, rest] = [last.textContent.split(" "), [] as string[]];
      while (words.length > 0 && overflows()) {
        rest.unshift(...words.splice(-4));
        last.textContent = words.join(" ");
      }
      article.prepend(Object.assign(document.createElement("p"), { textContent: rest.join(" ") }));
    } else if (column.children.length > 1) article.prepend(last);
    else last.remove();
  }
  article.remove();

  const around = (boxes: Box[]): Box => {
    const [x, y] = [Math.min(...boxes.map((box) => box.x)), Math.min(...boxes.map((box) => box.y))];
    const width = Math.max(...boxes.map((box) => box.x + box.width)) - x;
    return { x, y, width, height: Math.max(...boxes.map((box) => box.y + box.height)) - y };
  };
  const linesOf = (block: Element): Box[] => {
    const [walker, range, lines] = [
      document.createTreeWalker(block, NodeFilter.SHOW_TEXT),
      new Range(),
      [] as Box[],
    ];
    while (walker.nextNode()) {
      range.selectNodeContents(walker.currentNode);
      lines.push(...[...range.getClientRects()].filter(({ width }) => width > 1));
    }
    return lines;
  };
  return sheets.map((sheet) => {
    const found: { kind: Component["kind"]; boxes: Box[] }[] = [];
    for (const block of sheet.querySelectorAll("h1, main > div > *")) {
      const picture = block.matches("table") ? block : block.querySelector("img");
      const kind = picture
        ? "figure"
        : block.matches("h1,h2,h3")
          ? "heading"
          : block.matches("nav")
            ? "contents"
            : "text";
      const boxes = picture ? [picture.getBoundingClientRect()] : linesOf(block);
      const open = found.at(-1);
      if (kind === "text" && open?.kind === "text" && block.previousElementSibling) open.boxes.push(...boxes);
      else found.push({ kind, boxes });
    }
    const { top } = sheet.getBoundingClientRect();
    return found
      .filter(({ boxes }) => boxes.length > 0)
      .map(({ kind, boxes }) => ({ kind, ...around(boxes), y: around(boxes).y - top }));
  });
}
