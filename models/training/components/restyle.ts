// Makes several pages of one load: other type, another part of the article, ads and teasers.
import { BLOCKS, makeAd, STRIPS } from "./ads";
import type { Stock } from "./content";
import type { Dice } from "./dice";
import { teasers } from "./furniture";
import { DISPLAY, FONT_FACES, INSTALLED, SANS, SERIF } from "./tools";

/** `inText` goes after paragraphs, by their number. `hidden` is the share of the article's blocks that is left out. */
export type Restyling = {
  css: string;
  hidden: number;
  inText: [after: number, html: string][];
  inSidebar: string;
};

export function restyling(dice: Dice, stock: Stock, isFirst: boolean): Restyling {
  const sometimes = (share: number, rule: string): string => (!isFirst && dice.odds(share) ? rule : "");
  const faces = [...SANS, ...SERIF, ...INSTALLED];
  const [body, headings] = [dice.one(faces), "h1,h2,h3"];
  const css = [
    FONT_FACES,
    "*{transition:none!important;animation-duration:0s!important}",
    sometimes(0.8, `body,p,li,td,a:not(:has(*)):not([class]),${headings}{font-family:"${body}"!important}`),
    sometimes(0.3, `${headings}{font-family:"${dice.one([...faces, ...DISPLAY])}"!important}`),
    sometimes(0.3, `${headings}{font-weight:${dice.one([400, 700, 700])}!important}`),
    sometimes(0.2, `${headings}{color:hsl(${dice.between(0, 359)} 60% 45%)!important}`),
    sometimes(0.12, `${headings}{border-bottom:1px solid #8887}`),
    sometimes(0.07, `${headings}{text-align:center}`),
    sometimes(0.07, "h2{background:#8883;padding:4px 8px}"),
    sometimes(
      0.2,
      `h2{font-size:${dice.between(18, 26)}px!important}h3{font-size:${dice.between(15, 19)}px!important}`,
    ),
    sometimes(0.4, `p,figcaption{font-size:${dice.between(12, 20)}px!important}`),
    sometimes(0.35, `p{line-height:${dice.between(11, 19) / 10}!important}`),
    sometimes(0.12, "p{text-align:justify}"),
    sometimes(0.06, "p{opacity:.5}"),
    sometimes(0.3, "figure{text-align:center}figure img{margin:auto}"),
    sometimes(0.6, "figcaption{font-size:13px!important;opacity:.75;text-align:center}"),
    sometimes(0.2, "figure img{width:100%;max-height:420px;object-fit:cover}"),
    sometimes(
      0.2,
      `figure:has(img){float:${dice.one(["left", "right", "right"])};clear:both;width:42%;margin:6px 16px}`,
    ),
    sometimes(0.4, "td,th{border:1px solid #8888;padding:3px 10px}table{border-collapse:collapse}"),
    "figure img{max-width:100%;height:auto}",
  ].join("");
  const insert = (): string =>
    dice.odds(0.25)
      ? teasers(dice, stock, 3)
      : makeAd(dice, stock, dice.one(dice.one([STRIPS, STRIPS, BLOCKS.slice(0, 4)])));
  const count = dice.one([0, 0, 0, 1, 1, 2]);
  return {
    css,
    hidden: isFirst ? 0 : dice.between(15, 65) / 100,
    inText: Array.from({ length: count }, () => [dice.between(0, 6), insert()]),
    inSidebar: dice.odds(0.3) ? makeAd(dice, stock, dice.one(BLOCKS)) : "",
  };
}

/** Runs in the page. */
export async function restyle({ css, hidden, inText, inSidebar }: Restyling): Promise<void> {
  for (const added of document.querySelectorAll("[data-added]")) added.remove();
  for (const block of document.querySelectorAll("[data-hidden]")) block.removeAttribute("data-hidden");
  const add = (html: string, beside: Element, where: InsertPosition, room: number): void => {
    const holder = Object.assign(document.createElement("div"), { innerHTML: html });
    holder.dataset.added = "";
    beside.insertAdjacentElement(where, holder);
    holder.style.zoom = String(
      Math.min(1, room / ((holder.firstElementChild as HTMLElement).offsetWidth || 1)),
    );
  };
  add(`<style>${css}[data-hidden]{display:none!important}</style>`, document.head, "beforeend", 1);
  const paragraphs = [...document.querySelectorAll("p")].filter(
    (p) =>
      p.textContent.length > 60 && p.offsetWidth > innerWidth / 4 && !p.closest("blockquote,li,td,footer"),
  );
  const blocks = [...new Set(paragraphs.flatMap((p) => [...(p.parentElement?.children ?? [])]))].filter(
    (block) => block.matches("p,h2,h3,figure,table,pre,ul,ol,blockquote"),
  );
  for (const block of blocks.slice(1, blocks.length * hidden)) block.setAttribute("data-hidden", "");
  const shown = paragraphs.filter((p) => !p.hasAttribute("data-hidden"));
  for (const [after, html] of inText)
    if (shown[after]) add(html, shown[after], "afterend", shown[after].offsetWidth);
  const sidebar = [...document.querySelectorAll<HTMLElement>("aside,nav,[class*=sidebar]")].findLast(
    ({ offsetWidth, offsetHeight }) => offsetWidth > 170 && offsetWidth < 380 && offsetHeight > 120,
  );
  if (sidebar && inSidebar) add(inSidebar, sidebar, "beforeend", sidebar.offsetWidth - 30);
  for (const image of document.images) image.loading = "eager";
  const fills = [...document.body.innerHTML.matchAll(/url\((\/articles.*?)\)/g)].map(([, src]) =>
    Object.assign(new Image(), { src }),
  );
  await Promise.allSettled([...document.images, ...fills].map((image) => image.decode()));
  document.body.getBoundingClientRect();
  await document.fonts.ready;
}
