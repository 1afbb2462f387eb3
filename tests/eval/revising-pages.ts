// Bad pages, and an author who revises them. The author reads only the advice's English words, and never its CSS.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { readDataset, unpackDataset } from "@/models/training/datasets";
import { chance, pick, shuffled } from "@/models/training/visibility/chance";
import { adSlot, links } from "@/models/training/visibility/dress";

/** What the author has done so far. Each is set from a sentence of advice. */
type Revision = Partial<{
  size: number;
  lineHeight: number;
  width: number;
  ink: true;
  whitePaper: true;
  plainFace: true;
  alignLeft: true;
  upright: true;
  lowerCase: true;
  normalWeight: true;
  gap: true;
  margin: number;
  headingScale: number;
  paragraphWords: number;
  headingWords: number;
  contents: true;
  figure: true;
  noAds: true;
  noPopUps: true;
  links: number;
}>;

const READINGS: [RegExp, keyof Revision][] = [
  [/(?:main text at|main text:) (\d+) px/, "size"],
  [/line height to (\d\.\d)/, "lineHeight"],
  [/width for this text is (\d+) px/, "width"],
  [/#222/, "ink"],
  [/plain white background/, "whitePaper"],
  [/plain font/, "plainFace"],
  [/up on the left/, "alignLeft"],
  [/upright/, "upright"],
  [/small letters/, "lowerCase"],
  [/weight to 400/, "normalWeight"],
  [/1em under each paragraph/, "gap"],
  [/margin of (\d+) px/, "margin"],
  [/headings bold and (\d\.\d) times/, "headingScale"],
  [/ones of about (\d+) words/, "paragraphWords"],
  [/heading about every (\d+) words/, "headingWords"],
  [/table of contents/, "contents"],
  [/large picture/, "figure"],
  [/Remove the ads/, "noAds"],
  [/Remove the pop-ups/, "noPopUps"],
  [/at most (\d+) links/, "links"],
];

/** Null if some of the advice is of a kind that this author does not know how to follow. */
export function revisionFrom(advice: string[]): Revision | null {
  const read = advice.map((words) =>
    READINGS.flatMap(([pattern, name]) => {
      const found = pattern.exec(words);
      return found ? [[name, found[1] ? Number(found[1]) : true]] : [];
    }),
  );
  return read.some((steps) => steps.length === 0) ? null : Object.fromEntries(read.flat());
}

/** `write` gives null for a revision that cannot be made to this page. */
export type BadPage = {
  id: string;
  root?: string;
  write(revision: Revision, isDark?: boolean): { html: string; css?: string } | null;
};

/** Sentences, put together until each group has about so many words. */
function grouped(parts: string[], words: number): string[][] {
  const groups: string[][] = [];
  for (const part of parts) {
    const last = groups.at(-1);
    if (last && `${last.join(" ")} ${part.slice(0, part.length / 2)}`.split(" ").length < words)
      last.push(part);
    else groups.push([part]);
  }
  return groups;
}

const sentencesIn = (text: string): string[] => text.split(/(?<=[a-z][.!?]) (?=[A-Z])/);
const FIGURE = `<figure style="margin:1em 0"><svg width="520" height="300" role="img" aria-label="Diagram"><rect width="520" height="300" fill="#e8f1fa"/><circle cx="150" cy="150" r="80" fill="#f2b632"/><path d="M260 150h180m-30-25 30 25-30 25" stroke="#246" stroke-width="8" fill="none"/></svg><figcaption>Figure 1. How it works.</figcaption></figure>`;

/** A lesson as a teacher might write it, with a linked style sheet and several faults. Revising edits its own rules. */
function lesson(id: string, article: string): BadPage {
  const { title, html } = JSON.parse(article);
  const choose = <Choice>(what: string, choices: Choice[]): Choice => pick(`${id} ${what}`, choices);
  const prose = [...html.matchAll(/<p>(.*?)<\/p>/gs)].map(([, text]) => text.replace(/<[^>]*>/g, ""));
  const sentences = sentencesIn(prose.join(" ")).slice(0, choose("length", [35, 60, 90]));
  const size = choose("size", [9, 10, 11, 12, 13, 14, 16]);
  const [paper, ink] = choose("colours", [
    ["#fff", "#000"],
    ["#fff", "#333"],
    ["#fff", "#aaa"],
    ["#eee", "#999"],
    ["#fdf6e3", "#b5a98a"],
    ["#1b1b1b", "#666"],
    ["#ff0", "#c00"],
  ]);
  const holder = choose("holder", ["body", "body", "#content", "p"]);
  const isFixed = choose("units", [true, false]);
  const habit = choose("habit", [
    "",
    "",
    "",
    "centre",
    "justify",
    "italic",
    "capitals",
    "bold",
    "comic",
    "courier",
  ]);
  const [menu, ads] = [choose("menu", [0, 0, 6, 70]), choose("ads", [false, false, false, true])];

  return {
    id,
    write(made) {
      const leading = choose("leading", [1, 1.05, 1.15, 1.3, 1.5]);
      const width = made.width ?? choose("width", [0, 0, 0, 1100, 760]);
      const scale = made.headingScale ?? choose("headings", [1, 1.1, 1.5, 1.5]);
      const times = (by: number) =>
        isFixed ? `${Math.round(by * ((made.headingScale && made.size) || size))}px` : `${by}em`;
      const inRule =
        made.headingScale && holder === "p" ? (by: number) => `${by * (made.size ?? size)}px` : times;
      const has = (name: string, undone: unknown, rule: string) => (habit === name && !undone ? rule : "");
      const css = `
        body { margin: ${choose("margin", [0, 8, 30])}px; background: ${made.whitePaper ? "#fff" : paper}; color: ${paper === "#1b1b1b" && !made.whitePaper ? "#ccc" : "#222"};
          font-family: ${made.plainFace ? "Arial" : ({ comic: '"Comic Sans MS", cursive', courier: '"Courier New", monospace' }[habit] ?? choose("face", ["Arial", "Georgia", "Times New Roman", "Verdana"]))} }
        #content { flex: 1; ${width ? `max-width: ${width}px; margin: 0 auto;` : ""} ${made.margin ? `padding: 0 ${made.margin}px` : ""} }
        ${holder} { font-size: ${made.size ?? size}px; line-height: ${made.lineHeight ?? (isFixed ? `${Math.round(leading * size)}px` : leading)};
          color: ${made.ink ? (paper === "#1b1b1b" && !made.whitePaper ? "#eee" : "#222") : ink} }
        p { margin: 0 0 ${made.gap ? 1 : choose("gap", [0, 0.2, 1, 1])}em; ${has("centre", made.alignLeft, "text-align: center")}${has("justify", made.alignLeft, "text-align: justify")}
          ${has("italic", made.upright, "font-style: italic")}${has("capitals", made.lowerCase, "text-transform: uppercase")}${has("bold", made.normalWeight, "font-weight: bold")} }
        h1 { font-size: ${inRule(made.headingScale ? 2 : scale * 1.3)} } h2 { font-size: ${inRule(scale)} }
        .menu { width: 170px; font-size: 13px }
        .pop-up { position: fixed; inset: auto 0 0; height: 260px; padding: 20px; background: #234; color: #fff }`;
      const paragraphs = grouped(
        sentences,
        Math.min(made.paragraphWords ?? 999, choose("paragraphs", [70, 120, 260, 500])),
      );
      const sections = grouped(
        paragraphs.map((group) => `<p>${group.join(" ")}</p>`),
        made.headingWords ?? choose("sections", [300, 500]),
      );
      const ad = (at: number) => (ads && !made.noAds && at < 3 ? adSlot(`${id} ${at}`, 970, 250) : "");
      const entries = sections.slice(0, 5).map((_, at) => `<li><a href="#s${at}">Part ${at + 1}</a></li>`);
      return {
        css,
        html: `<!doctype html><html lang="en"><meta charset="utf-8"><title>${title}</title><link rel="stylesheet" href="css/site.css">
          <div style="display:flex">${menu ? `<nav class="menu">${links(Math.min(menu, made.links ?? menu), "span")}</nav>` : ""}
          <div id="content"><h1>${title}</h1>${made.contents ? `<b>Contents</b><ul>${entries.join("")}</ul>` : ""}
          ${sections
            .map((section, at) => `${ad(at)}<h2 id="s${at}">Part ${at + 1}</h2>${section.join("")}`)
            .join("")
            .replace("</p>", made.figure ? `</p>${FIGURE}` : "</p>")}</div></div>
          ${choose("pop-up", [false, false, false, false, true]) && !made.noPopUps ? '<div class="pop-up">Join our list for more lessons! <button>Join</button></div>' : ""}`,
      };
    },
  };
}

export function writtenLessons(seed: string): BadPage[] {
  const articles = readDataset("articles/openstax.jsonl.gz").trim().split("\n");
  const long = articles.filter((line) => line.length > 9000);
  return Array.from({ length: 60 }, (_, at) => lesson(`${seed} ${at}`, pick(`${seed} ${at}`, long)));
}

/** Somebody else's page, whose rules the author overrides at its end. Only its styles can be revised. */
function savedPage(id: string, root: string): BadPage {
  const html = readFileSync(join(root, `${id}.html`), "utf8");
  return {
    id,
    root,
    write(made, isDark) {
      const TEXT = "body, p, li, dd, td";
      const rules: Partial<Record<keyof Revision, string>> = {
        size: `${TEXT} { font-size: ${made.size}px }`,
        lineHeight: `${TEXT} { line-height: ${made.lineHeight} }`,
        width: `p, li, dd { max-width: ${made.width}px }`,
        ink: `${TEXT} { color: ${isDark && !made.whitePaper ? "#eee" : "#222"} }`,
        whitePaper: "body { background: #fff }",
        plainFace: `${TEXT} { font-family: Arial }`,
        alignLeft: `${TEXT} { text-align: left }`,
        gap: "p { margin-bottom: 1em }",
        margin: `body { padding: 0 ${made.margin}px }`,
        headingScale: `h1 { font-size: 2em } h2, h3 { font-size: ${made.headingScale}em } h1, h2, h3 { font-weight: bold }`,
      };
      const added = Object.keys(made).map((name) => rules[name]);
      if (added.includes(undefined)) return null;
      return { html: `${html}<style>${added.join("\n").replaceAll(" }", " !important }")}</style>` };
    },
  };
}

/** One explanatory page of each site. Half of the sites are kept for evaluation. */
export function savedBadPages(split: "development" | "test"): BadPage[] {
  const root = join(unpackDataset("pages/offline-web/pages.tar.xz"), "pages");
  const rows = parse<Record<string, string>>(readDataset("pages/offline-web/index.csv"), { columns: true });
  const sites = new Map(rows.filter(({ kind }) => kind === "explanatory").map(({ site, id }) => [site, id]));
  return shuffled("revising", [...sites])
    .filter(([site]) => chance(`revising ${site}`) < 0.5 === (split === "test"))
    .map(([, id]) => savedPage(id, root));
}
