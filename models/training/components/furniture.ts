// What stands around an article and is none of the five components: menus, teasers, mastheads and small boxes.
import { colour, icon } from "./ads";
import type { Stock } from "./content";
import type { Dice } from "./dice";
import { DISPLAY, SANS } from "./tools";

type Piece = (dice: Dice, stock: Stock) => string;

const link = (words: string, style = ""): string =>
  `<a href="/other" style="text-decoration:none;${style}">${words}</a>`;
const shortTitle: Piece = (dice, { titles }) => dice.one(titles).split(" ")[0] as string;
const photo = (dice: Dice, { photos }: Stock, size: string): string =>
  link(
    `<img src="${dice.one(photos)}" style="display:block;margin:0;object-fit:cover;${size}">`,
    "flex:none",
  );

/** Links to other pages with their pictures, in `columns`, or one under another with the picture beside. */
export function teasers(dice: Dice, stock: Stock, columns: number): string {
  const isBeside = columns === 1 && dice.odds(0.6);
  const size = isBeside
    ? `width:${dice.between(56, 110)}px;height:64px`
    : `width:100%;aspect-ratio:${dice.one([1.3, 1.5, 1.8])}`;
  const frame = dice.one([
    "",
    "",
    "background:#8882;padding:8px",
    "border:1px solid #8885;padding:8px",
    "box-shadow:0 1px 6px #0004;padding:8px;border-radius:8px",
  ]);
  const [hasBlurb, ink] = [dice.odds(0.55), dice.one(["", "color:inherit"])];
  const card =
    (): string => `<div style="display:${isBeside ? "flex" : "grid"};gap:8px;align-content:start;${frame}">
    ${photo(dice, stock, size)}<div>${link(`<b>${dice.one(stock.titles)}</b>`, `display:block;${ink}`)}
    ${hasBlurb ? link(dice.one(stock.sentences), "color:inherit;font-size:.9em") : ""}</div></div>`;
  return `<aside style="display:grid;float:none;width:auto;grid-template-columns:repeat(${columns},1fr);gap:16px;margin:18px 0;
    font-size:${dice.between(12, 16)}px;line-height:1.3">${dice.several(columns, columns > 1 ? columns : 3, card)}</aside>`;
}

export const widget: Piece = (dice, stock) => {
  const row = `display:block;padding:${dice.between(1, 7)}px 0;${dice.one(["", "border-bottom:1px solid #8884;"])}${dice.one(["", "color:inherit"])}`;
  const list = dice.several(4, 10, () => link(dice.one(stock.titles), row));
  const fill = colour(dice, 35);
  const inside = dice.one([
    list,
    list,
    teasers(dice, stock, 1),
    teasers(dice, stock, 1),
    dice.several(6, 14, () =>
      link(shortTitle(dice, stock), "display:inline-block;margin:3px;padding:2px 8px;background:#8883"),
    ),
    photo(dice, stock, "width:90px;height:90px;border-radius:50%") +
      link(dice.one(stock.sentences), "color:inherit"),
    link(
      `${icon(dice, dice.between(60, 130))}<br>${shortTitle(dice, stock)}`,
      "display:block;text-align:center;font-size:20px",
    ),
    dice.several(3, 6, () =>
      link(shortTitle(dice, stock), `display:block;margin:3px 0;padding:7px;color:#fff;background:${fill}`),
    ),
    '<input placeholder="Search" style="width:60%"> <button>Go</button>',
    dice.several(3, 5, () => link(icon(dice, 32), "margin:4px")),
  ]);
  const title = dice.one([
    "Popular",
    "Recent posts",
    "Related",
    "Categories",
    "About",
    "Most read",
    "Topics",
  ]);
  const bar = dice.one([
    "",
    "border-bottom:2px solid",
    `background:${colour(dice, 35)};color:#fff;padding:5px 8px`,
  ]);
  return `<aside style="float:none;width:auto;margin:0 0 22px;font-size:${dice.between(12, 15)}px;line-height:1.35;
    ${dice.one(["", "", "padding:12px;background:#8881", "padding:12px;border:1px solid #8885"])}">
    <b style="display:block;font-size:1.2em;margin-bottom:8px;${bar}">${title}</b>${inside}</aside>`;
};

export const masthead = (dice: Dice, stock: Stock, beside: string): string => {
  const dark = `color:#fff;background:${dice.one([colour(dice, 30), "#222", `linear-gradient(${colour(dice, 40)},${colour(dice, 22)})`])}`;
  const pictured = `color:#fff;background:linear-gradient(#0005,#0005),url(${dice.one(stock.photos)}) center/cover`;
  const name = `${dice.odds(0.6) ? icon(dice, 44) : ""} ${shortTitle(dice, stock)} ${dice.one(["Today", "Hub", "Journal", ""])}`;
  const menu = `<nav style="display:flex;gap:24px;padding:10px 24px;font-size:${dice.between(12, 16)}px;justify-content:${dice.one(["start", "center", "end"])};
    overflow:hidden;${dice.one(["border-bottom:1px solid #8885", dark])}">${dice.several(3, 9, () => link(shortTitle(dice, stock), "color:inherit"))}</nav>`;
  return `<div class="masthead" style="display:flex;align-items:center;justify-content:space-between;gap:20px;
    padding:${beside ? 0 : dice.one([8, 16, 28, 60])}px 24px;${dice.one(["", "", dark, dark, pictured])}">
    <a class="logo" href="/" style="color:inherit;text-decoration:none;font:700 ${dice.between(20, 40)}px '${dice.one([...SANS, ...DISPLAY])}'">${name}</a>
    ${beside || (dice.odds(0.4) ? '<input placeholder="Search" style="width:200px">' : "")}</div>${dice.odds(0.85) ? menu : ""}`;
};

/** A home page's lead story: a large picture with its headline. */
export const leadStory: Piece = (
  dice,
  stock,
) => `<aside style="position:relative;float:none;width:auto;margin:16px 0">
  ${photo(dice, stock, `width:100%;height:${dice.between(200, 380)}px`)}
  ${link(dice.one(stock.titles), `display:block;padding:12px;font-size:${dice.between(18, 30)}px;${dice.one(["", "position:absolute;inset:auto 0 0;background:#000a;color:#fff"])}`)}</aside>`;

export const footer: Piece = (
  dice,
  stock,
) => `<footer style="display:flex;justify-content:space-around;padding:30px;font-size:13px;
  ${dice.one(["background:#8882", "background:#222;color:#ccc"])}">${dice.several(
    2,
    5,
    () =>
      `<div>${dice.several(2, 6, () => link(shortTitle(dice, stock), "display:block;color:inherit"))}</div>`,
  )}</footer>`;
