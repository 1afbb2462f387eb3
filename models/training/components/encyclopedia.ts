// What reference works and tutorials set among their paragraphs. Much of it looks like an ad and is none.
import { colour, icon } from "./ads";
import type { Stock } from "./content";
import type { Dice } from "./dice";

type Piece = (dice: Dice, stock: Stock) => string;

const anyPicture: Piece = (dice, { photos, figures }) =>
  dice.odds(0.6) ? dice.one(photos) : (dice.one(figures).match(/src="(.*?)"/)?.[1] as string);
const floated = (dice: Dice, width: number): string =>
  `float:${dice.one(["right", "right", "right", "left"])};clear:both;display:block;box-sizing:border-box;width:${width}px;margin:4px 16px 12px;
  font-size:12px;line-height:1.4;${dice.one(["", "border:1px solid #8888;background:#8881;padding:3px", "border:1px solid #8888;padding:6px"])}`;

const thumbnail: Piece = (dice, stock) => `<figure style="${floated(dice, dice.between(180, 340))}">
  <img src="${anyPicture(dice, stock)}" style="width:100%;margin:0;aspect-ratio:${dice.one(["auto", "auto", 0.8, 1.3])};object-fit:cover">
  <figcaption>${dice.one(dice.one([stock.titles, stock.sentences]))}</figcaption></figure>`;

export const infobox: Piece = (dice, stock) => {
  const band = (): string =>
    `<tr><th colspan="2" style="text-align:center;color:#111;background:${tint}">${dice.one(stock.titles)}`;
  const tint = dice.one(["#eee", colour(dice, 85)]);
  const row = (): string =>
    dice.odds(0.15)
      ? band()
      : `<tr><th style="text-align:left">${dice.one(stock.titles).slice(0, 14)}<td>${dice.one(stock.titles)}`;
  const picture = `<tr><td colspan="2"><img src="${anyPicture(dice, stock)}" style="width:100%;max-height:260px;object-fit:cover">`;
  return `<table style="float:right;width:${dice.between(240, 320)}px;margin:0 0 12px 18px;border:1px solid #999;background:#8881;font-size:12px">
    ${band()}${dice.odds(0.8) ? picture : ""}${dice.several(3, 9, row)}</table>`;
};

const button = (words: string, fill: string): string =>
  `<a href="/next" style="display:inline-block;padding:8px 18px;border-radius:4px;color:#fff;text-decoration:none;background:${fill}">${words}</a>`;

export const buttons: Piece = (dice) => {
  const fill = colour(dice, 40);
  const square = (): string =>
    `<a href="/share" style="width:36px;line-height:36px;text-align:center;color:#fff;text-decoration:none;font-weight:700;
    border-radius:${round};background:${colour(dice, 45)}">${dice.one(["f", "in", "X", "@", "P"])}</a>`;
  const round = dice.one(["0", "50%"]);
  return dice.odds(0.6)
    ? `<nav style="display:flex;justify-content:space-between;margin:14px 0">${button("❮ Previous", fill)}${button("Next ❯", fill)}</nav>`
    : `<nav style="display:flex;justify-content:start;gap:6px;margin:14px 0">${dice.several(3, 6, square)}</nav>`;
};

const callout: Piece = (dice, { sentences }) => {
  const isDark = dice.odds(0.25);
  return `<div style="margin:16px 0;padding:${dice.between(8, 20)}px;border-radius:${dice.one([0, 8])}px;color:${isDark ? "#fff" : "#222"};
    background:${colour(dice, isDark ? 25 : 92)};border-left:${dice.one([0, 5])}px solid ${colour(dice, 45)}">
    ${dice.odds(0.3) ? icon(dice, 24) : ""} <b>${dice.one(["Note:", "Tip:", "Warning:"])}</b> ${dice.several(1, 3, () => `${dice.one(sentences)} `)}</div>`;
};

const colouredTable: Piece = (dice, { tables }) =>
  dice
    .one(tables)
    .replaceAll("<th>", `<th style="color:#fff;padding:6px 12px;background:${colour(dice, 35)}">`);

const plainPicture: Piece = (dice, stock) =>
  `<div style="margin:14px 0;text-align:${dice.one(["left", "center"])}"><img src="${anyPicture(dice, stock)}" style="width:${dice.between(200, 620)}px;
  ${dice.one(["", "", "filter:grayscale(1)", "border:1px solid #888"])}"></div>`;

/** Puts some of these before an article's paragraphs. */
export function enriched(dice: Dice, stock: Stock, html: string): string {
  const pieces = dice.one([
    [thumbnail],
    [thumbnail, thumbnail, callout, colouredTable],
    [buttons, callout, callout, colouredTable, plainPicture],
    [plainPicture, plainPicture, callout],
  ]);
  return html.replace(/^<p>/gm, (tag) => (dice.odds(0.25) ? dice.one(pieces)(dice, stock) + tag : tag));
}
