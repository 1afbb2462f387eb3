// Words and pictures for made pages. Each part of the split has articles of its own.
import { readDataset } from "../datasets";
import type { Article } from "../visibility/dress";
import type { Dice } from "./dice";
import { type Part, partOf } from "./split";

export type Stock = {
  articles: Article[];
  titles: string[];
  sentences: string[];
  figures: string[];
  tables: string[];
  /** The addresses of the figures that are photographs. */
  photos: string[];
};

const stocks = new Map<Part, Stock>();
const plain = (html: string): string => html.replace(/<[^>]+>|["`*_{}[\]]/g, "").trim();

function readStock(part: Part): Stock {
  const articles = ["openstax", "wikipedia", "simple-wikipedia"]
    .flatMap((set) => readDataset(`articles/${set}.jsonl.gz`).trim().split("\n"))
    .map((line) => JSON.parse(line.replaceAll('src=\\"images/', 'src=\\"/articles/images/')) as Article)
    .filter(({ title, html }) => partOf(title) === part && html.length > 4000);
  const all = (pattern: RegExp): string[] => articles.flatMap(({ html }) => html.match(pattern) ?? []);
  const figures = all(/<figure>.*?<\/figure>/g).filter((figure) => figure.includes("<img"));
  return {
    articles,
    titles: articles.map(({ title }) => plain(title)),
    sentences: all(/(?<=<p>)[A-Z][^<.]{40,140}\./g),
    figures,
    tables: all(/<table>.{100,1200}?<\/table>/g).filter((table) => table.lastIndexOf("<table") === 0),
    photos: figures.flatMap(
      (figure) => (/alt="[^"]*photo/i.test(figure) && figure.match(/(?<=src=")[^"]+/)) || [],
    ),
  };
}

export function stockOf(part: Part): Stock {
  if (!stocks.has(part)) stocks.set(part, readStock(part));
  return stocks.get(part) as Stock;
}

const CODE = [
  "import math",
  "total = sum(readings) / len(readings)",
  "for index, value in enumerate(values):",
  '    print(f"{index}: {value:.2f}")',
  "    if value > limit:",
  "        return None",
  "# Keep the last result",
  "def area(radius):",
  "result = measure(sample, repeats=3)",
];

function extra(dice: Dice, { figures, tables, titles, sentences }: Stock): string {
  const list = dice.one(["ul", "ul", "ol"]);
  const figure = dice.one(figures);
  return dice.one([
    figure,
    figure.replace(/<figcaption>.*<\/figcaption>/, ""),
    figure.replace(/<figcaption>.*<\/figcaption>/, `<figcaption>Figure 2. ${dice.one(titles)}</figcaption>`),
    dice.one(tables),
    `<${list}>${dice.several(2, 6, () => `<li>${dice.one(dice.one([titles, sentences]))}</li>`)}</${list}>`,
    `\`\`\`python\n${dice.several(1, 9, () => `${dice.one(CODE)}\n`)}\`\`\``,
    `<blockquote><p>${dice.one(sentences)}</p></blockquote>`,
  ]);
}

const linked = (dice: Dice, paragraph: string, share: number): string =>
  paragraph.replace(/(?<= )[a-z]{6,} [a-z]+(?= [^<>]*(?:<|$))/g, (words) =>
    dice.odds(share) ? `<a href="/word">${words}</a>` : words,
  );

/** An article in Markdown, with more headings, figures, lists and code than the sets have, so that each screen teaches. */
export function compose(dice: Dice, stock: Stock): { title: string; markdown: string } {
  const { title, html } = dice.one(stock.articles);
  const [longest, links, extras] = [
    dice.one([1, 2, 3, 4, 9]),
    dice.one([0, 0, 0.1, 0.4]),
    dice.one([0.15, 0.3, 0.5]),
  ];
  const paragraphs = html.match(/^<p>.*<\/p>$/gm) ?? [];
  const blocks: string[] = [];
  let untilHeading = dice.between(0, 3);
  for (const [at, paragraph] of paragraphs.slice(0, dice.between(12, 26)).entries()) {
    if (untilHeading-- === 0) {
      blocks.push(`${at < 4 ? "##" : dice.one(["##", "##", "###"])} ${dice.one(stock.titles)}`);
      untilHeading = dice.between(0, 4);
    }
    const sentences = paragraph.slice(3, -4).split(/(?<=[a-z]\.) (?=[A-Z])/);
    const kept = sentences.slice(0, longest + dice.between(0, 1)).join(" ");
    const isWhole = kept.split(/<[a-z]/).length === kept.split(/<\/|\/>/).length;
    blocks.push(`<p>${linked(dice, isWhole ? kept : plain(kept), links)}</p>`);
    if (dice.odds(extras)) blocks.push(extra(dice, stock));
  }
  // Hexo would read two braces as a template.
  return { title: plain(title), markdown: blocks.join("\n\n").replace(/\{[{%#]/g, "{") };
}
