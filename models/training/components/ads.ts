// Ads and promotions of many looks. Each carries an ad network's attribute, so the probe knows it for one.
import emoji from "@iconify-json/fluent-emoji-flat/icons.json" with { type: "json" };
import type { Stock } from "./content";
import type { Dice } from "./dice";
import { DISPLAY, INSTALLED, SANS, SERIF } from "./tools";

export type Size = [width: number, height: number];
const sizes = (list: string): Size[] => list.split(" ").map((size) => size.split("x").map(Number) as Size);
export const STRIPS = sizes("728x90 728x90 970x90 970x250 468x60 640x120 600x160 940x60 320x100");
export const BLOCKS = sizes(
  "300x250 300x250 300x250 336x280 300x600 160x600 300x100 250x250 180x150 220x90 200x320 300x160",
);

const PITCHES =
  `50% off everything|Fly from $49|Win a new phone|Learn to code in 12 weeks|Summer SALE|Save up to $300 a year
|Free shipping on all orders|Your website, in minutes|Get the app|Try it free for 30 days|The new collection is here|Subscribe for $1
|Earn your degree online|Hosting from $2.95|Big savings. Small prices.|Meet the all-new X5|Join 2 million learners|Out now in paperback
|Register for the 2025 summit|Compare insurance quotes|Play now|Help us stay free|Black Friday deals`.split(
    /\n?\|/,
  );
const CALLS =
  "Shop now|Learn more|Sign up|Get started|BUY NOW|Download|Click here »|Subscribe|Book today|Donate".split(
    "|",
  );
const BRANDS = "Zentro|NOVA|Brightly|acme|Kestrel|OrbitPay|Lumo|FINCH & CO|Voyago|hostly".split("|");
const ICONS = Object.values(emoji.icons as Record<string, { body: string }>).filter(
  ({ body }) => body.length < 3000,
);

export const colour = (dice: Dice, light: number, hue = dice.between(0, 359)): string =>
  `hsl(${hue} ${dice.between(35, 95)}% ${light}%)`;

export function icon(dice: Dice, side: number): string {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">${dice.one(ICONS).body}</svg>`;
  return `<span style="display:inline-block;flex:none;vertical-align:middle;width:${side}px;height:${side}px;
    background:url(data:image/svg+xml;base64,${Buffer.from(svg).toString("base64")})"></span>`;
}

const photoFill = (dice: Dice, { photos }: Stock): string =>
  `url(${dice.one(photos)}) center/${dice.one(["cover", "220%"])}`;

/** A designed banner, as would be sent as one picture. */
function banner(dice: Dice, stock: Stock, [width, height]: Size): [style: string, inside: string] {
  const isStrip = width > height * 2.2;
  const isDark = dice.odds(0.6);
  const tone = (): string => colour(dice, isDark ? dice.between(12, 48) : dice.between(62, 94));
  const veil = isDark ? "#0008" : "#fffa";
  const background = dice.one([
    tone(),
    isDark ? "#111" : "#fff",
    `linear-gradient(${dice.between(0, 359)}deg,${tone()},${tone()})`,
    `linear-gradient(${dice.between(0, 359)}deg,${tone()} 60%,${tone()} 60%)`,
    `radial-gradient(${tone()},${tone()})`,
    `linear-gradient(${veil},${veil}),${photoFill(dice, stock)}`,
    `linear-gradient(${isStrip ? 90 : 180}deg,${tone()} 40%,transparent 75%),${photoFill(dice, stock)}`,
  ]);
  const size = Math.min(height * 0.36, (Math.sqrt(width * height) * dice.between(7, 13)) / 100);
  const side = Math.min(width, height) * (isStrip ? 0.8 : 0.36);
  const text = (scale: number, words: string, style = ""): string =>
    `<span style="display:block;font-size:${Math.max(10, size * scale)}px;${style}">${words}</span>`;
  const accent = dice.odds(0.3) ? `color:${colour(dice, isDark ? 70 : 38)};` : "";
  const pieces = [
    dice.odds(0.7) && text(0.7, `${icon(dice, size * 0.8)} ${dice.one(BRANDS)}`, "font-weight:700;flex:none"),
    `<span>${text(1, dice.one(PITCHES), `font-weight:${dice.one([400, 700, 700])};${accent}`)}
      ${dice.odds(0.5) ? text(0.5, dice.one(PITCHES)) : ""}</span>`,
    dice.one([
      "",
      icon(dice, side),
      `<span style="flex:1 0 ${side}px;align-self:stretch;margin:${dice.one([0, -8])}px;background:${photoFill(dice, stock)}"></span>`,
    ]),
    dice.odds(0.75) &&
      text(
        0.55,
        dice.one(CALLS),
        `flex:none;padding:.45em 1em;font-weight:700;border-radius:${dice.one([0, 4, 30])}px;
        ${dice.one([`background:${colour(dice, 45)};color:#fff`, "background:#fc2;color:#111", "border:2px solid"])}`,
      ),
  ].filter(Boolean);
  if (dice.odds(0.4)) pieces.push(pieces.shift() as string);
  const choices =
    '<span style="position:absolute;top:0;right:0;background:#fff;color:#0ac;font:11px Arial">▷ ✕</span>';
  const align = isStrip ? "center" : dice.one(["center", "center", "start"]);
  return [
    `height:${height}px;display:flex;flex-direction:${isStrip ? "row" : "column"};gap:8px;padding:8px 12px;align-items:${align};
    text-align:${align};justify-content:space-around;background:${background};color:${isDark ? "#fff" : "#111"};line-height:1.1;
    font-family:'${dice.one([...SANS, ...SANS, ...SERIF, ...DISPLAY, ...DISPLAY, ...INSTALLED])}';
    text-transform:${dice.one(["none", "none", "uppercase"])};${!isDark && dice.odds(0.8) ? "border:1px solid #999" : ""}`,
    pieces.join("") + (dice.odds(0.3) ? choices : ""),
  ];
}

const textLinks: typeof banner = (dice, _, [width, height]) => [
  `height:${height}px;display:flex;flex-direction:${width > height * 2 ? "row" : "column"};justify-content:space-around;gap:6px;
  padding:6px;font:12px Arial;color:#222;background:${dice.one(["#fff", "#fff8e7", "#f3f3f3"])};border:1px solid #bbb`,
  `${dice.several(
    1,
    Math.min(3, Math.ceil((width * height) / 25_000)),
    () => `<span><u style="color:#11c;font-size:15px">${dice.one(PITCHES)}</u><br>
      <span style="color:green">www.example.com</span><br>${dice.one(PITCHES)}</span>`,
  )}<span style="position:absolute;right:2px;bottom:1px;font-size:10px;color:#666">AdChoices ▷</span>`,
];

/** A site's own panel, in the site's own type. */
const promotion: typeof banner = (dice, stock, [width]) => {
  const isDark = dice.odds(0.35);
  const field =
    '<span style="display:inline-block;width:170px;padding:7px;margin:3px;background:#fff;color:#888;border:1px solid #aaa">Your email</span>';
  return [
    `padding:${dice.between(10, 24)}px;font-size:${dice.between(13, 16)}px;line-height:1.4;border-radius:${dice.one([0, 6, 14])}px;
    text-align:${dice.one(["left", "center"])};color:${isDark ? "#fff" : "#222"};border:${dice.one([0, 1])}px solid #bbb;
    background:${isDark ? colour(dice, 28) : dice.one(["#f1f1f1", colour(dice, 92)])}`,
    `${width < 400 && dice.odds(0.3) ? `<span style="display:block;height:110px;background:${photoFill(dice, stock)}"></span>` : ""}
    ${dice.odds(0.35) ? `<span style="float:${dice.one(["left", "right"])};margin:4px">${icon(dice, Math.min(90, width / 4))}</span>` : ""}
    <b style="display:block;font-size:1.3em">${dice.odds(0.2) ? icon(dice, 36) : ""} ${dice.one([...PITCHES, "Get our newsletter"])}</b>
    <span style="display:block;margin:6px 0">${dice.one(stock.sentences).slice(0, 90)}</span>${dice.odds(0.5) ? field : ""}
    <b style="display:inline-block;padding:8px 16px;color:#fff;border-radius:${dice.one([0, 5, 20])}px;background:${colour(dice, 42)}">${dice.one(CALLS)}</b>`,
  ];
};

const emptySlot: typeof banner = (dice, _, [, height]) => [
  `height:${height}px;display:grid;place-content:${dice.one(["center", "start center"])};font:11px Arial;color:#888;background:#8882`,
  dice.one(["Advertisement", "ADVERTISEMENT", "Ad"]),
];

/** An ad no wider than `room`. */
export function makeAd(dice: Dice, stock: Stock, size: Size, room = 1280): string {
  const scale = Math.min(1, room / size[0]);
  const fitted: Size = [Math.round(size[0] * scale), Math.max(56, Math.round(size[1] * scale))];
  const design = dice.one([
    ...Array<typeof banner>(9).fill(banner),
    promotion,
    promotion,
    promotion,
    textLinks,
    emptySlot,
  ]);
  const [style, inside] = design(dice, stock, fitted);
  return `<ins data-ad-slot="1" style="display:block;position:relative;box-sizing:border-box;overflow:hidden;flex:none;
    text-decoration:none;white-space:normal;margin:${dice.between(12, 20)}px auto;width:${fitted[0]}px;${style}">${inside}</ins>`;
}
