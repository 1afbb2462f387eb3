// Blogs, news sites, encyclopedias and home pages, set in the open style sheets that the visibility network uses.
import MarkdownIt from "markdown-it";
import { BLOCKS, makeAd, STRIPS } from "./ads";
import { compose, type Stock } from "./content";
import type { Dice } from "./dice";
import { buttons, enriched, infobox } from "./encyclopedia";
import { footer, leadStory, masthead, teasers, widget } from "./furniture";

const markdown = new MarkdownIt({ html: true });

/** An article's markup, and the entries of its table of contents. */
export function articleOf(
  dice: Dice,
  stock: Stock,
): { title: string; html: string; entries: [level: number, text: string][] } {
  const article = compose(dice, stock);
  const entries: [number, string][] = [];
  const html = markdown
    .render(article.markdown)
    .replace(
      /<h([23])>(.*?)</g,
      (_, level, text) => `<h${level} id="s${entries.push([Number(level), text])}">${text}<`,
    );
  return { title: article.title, html, entries };
}

function contentsOf(dice: Dice, entries: [number, string][], isBeside: boolean): string {
  const title = dice.one(
    isBeside ? ["On this page", "Contents", "In this article"] : ["Contents", "Table of Contents", ""],
  );
  const marker = dice.one(isBeside ? ["none", "none", "decimal"] : ["none", "decimal", "decimal", "disc"]);
  const gap = dice.between(0, 6);
  // Reference works have long ones.
  const listed = Array.from({ length: dice.one([1, 1, 2, 3]) }, () => entries).flat();
  const items = listed.map(
    ([level, text], at) =>
      `<li style="display:list-item;margin:${gap}px 0 0 ${(level - 2) * 18}px"><a href="#s${(at % entries.length) + 1}">${text}</a></li>`,
  );
  const frame = dice.one([
    "",
    "",
    "border:1px solid #8887;background:#8881;padding:12px",
    "border-left:2px solid #8886;padding-left:12px",
  ]);
  return `<div style="margin:16px 0;font-size:${dice.between(13, 16)}px;width:${dice.one(["auto", "fit-content"])};${frame}"><b>${title}</b>
    <ol style="margin:4px 0;list-style:${marker};padding-left:${marker === "none" ? 0 : 24}px">${items.join("")}</ol></div>`;
}

function rail(dice: Dice, stock: Stock, width: number, adShare: number, first = ""): string {
  const piece = (): string =>
    dice.odds(adShare) ? makeAd(dice, stock, dice.one(BLOCKS), width) : widget(dice, stock);
  return `<div class="sidebar" style="flex:none;width:${width}px;padding-top:16px">${first}${dice.several(first ? 0 : 2, first ? 2 : 5, piece)}</div>`;
}

function page(
  dice: Dice,
  stock: Stock,
  sheet: string,
  title: string,
  width: number,
  columns: string,
): string {
  const strip = (): string => makeAd(dice, stock, dice.one(STRIPS), 760);
  const top = dice.one(["", "", "", "", "above", "beside", "below"]);
  return `<!doctype html><html lang="en"><meta charset="utf-8"><title>${title}</title>
    ${sheet && `<link rel="stylesheet" href="${sheet}">`}<style>
      html body { display: block; width: auto; max-width: ${dice.one(["none", "none", `${width + 40}px`])}; margin: 0 auto; padding: 0 }
      article img { max-width: 100%; height: auto }
    </style><body class="markdown-body">${top === "above" ? strip() : ""}
    ${masthead(dice, stock, top === "beside" ? strip() : "")}${top === "below" ? strip() : ""}
    <div style="display:flex;gap:${dice.between(20, 56)}px;max-width:${width}px;margin:0 auto;padding:0 16px">${columns}</div>
    ${footer(dice, stock)}`;
}

export function articlePage(dice: Dice, stock: Stock, sheet: string): string {
  const { title, html: plain, entries } = articleOf(dice, stock);
  const html =
    dice.one(["", "", "", "", infobox(dice, stock), buttons(dice, stock)]) + enriched(dice, stock, plain);
  const place = dice.one(["none", "none", "top", "top", "later", "later", "left", "right"]);
  const contents = contentsOf(dice, entries, place === "left" || place === "right");
  const adShare = dice.one([0, 0.3, 0.6]);
  const left =
    place === "left" || dice.odds(0.25)
      ? rail(dice, stock, dice.between(160, 240), adShare / 2, place === "left" ? contents : "")
      : "";
  const right =
    place === "right" || dice.odds(0.55)
      ? rail(dice, stock, dice.one([220, 300, 300]), adShare, place === "right" ? contents : "")
      : "";
  const byline = `<div style="font-size:12px;opacity:.7;margin:8px 0">By Sam Lee · 4 May 2024 · 6 min read</div>`;
  const lead = `<img src="${dice.one(stock.photos)}" style="width:100%;height:${dice.between(200, 380)}px;object-fit:cover">`;
  const article = `<article style="flex:1;min-width:0;margin:0"><h1>${title}</h1>${dice.odds(0.4) ? byline : ""}${dice.odds(0.15) ? lead : ""}
    ${place === "top" ? contents : ""}${place === "later" ? html.replace("<h2", `${contents}<h2`) : html}</article>`;
  const width = dice.one([620, 700, 780, 900, 1240]) + (left ? 220 : 0) + (right ? 320 : 0);
  return page(dice, stock, sheet, title, width, left + article + right);
}

/** It explains nothing, so it teaches only what is an ad and what is not. */
export function homePage(dice: Dice, stock: Stock, sheet: string): string {
  const row = (): string =>
    dice.one([
      () => teasers(dice, stock, dice.between(2, 4)),
      () => teasers(dice, stock, dice.between(2, 4)),
      () =>
        `<div style="display:grid;grid-template-columns:1fr 1fr;gap:20px">${widget(dice, stock)}${widget(dice, stock)}</div>`,
      () => makeAd(dice, stock, dice.one(STRIPS), 600),
    ])();
  const main = `<div style="flex:1;min-width:0">${leadStory(dice, stock)}${dice.several(4, 6, row)}</div>`;
  return page(dice, stock, sheet, "Home", dice.one([960, 1000, 1200]), main + rail(dice, stock, 300, 0.5));
}
