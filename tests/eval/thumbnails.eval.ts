// Prompts against the captions that authors wrote, the forest, concreteness, and the choice of a page's figure.
import { readFileSync } from "node:fs";
import { cosine } from "@/lib/inference/vectors";
import { extractHtml } from "@/lib/page/document";
import type { PageText, Figure as Picture } from "@/lib/page/types";
import { shippedPath } from "@/lib/paths";
import { tagWords } from "@/lib/text/word-classes";
import { stemsOf } from "@/lib/text/words";
import { describeWith, type Models } from "@/lib/thumbnail/describe";
import { rankFigures } from "@/lib/thumbnail/figures";
import { CLASSES, classOf, loadForest } from "@/lib/thumbnail/forest";
import { readDataset } from "@/models/training/datasets";
import {
  type Article,
  cachedHubModels,
  promptsOf,
  readArticles,
} from "@/models/training/prompt-forest/captions";
import { pick, seeded } from "./draws";
import type { Figure } from "./main";
import { mean, pearson, share } from "./vocabulary-data";

/** A mean over articles with its 95% interval, by the normal approximation. */
function estimate(values: number[]) {
  const value = mean(values);
  const margin = 1.96 * Math.sqrt(mean(values.map((one) => (one - value) ** 2)) / (values.length - 1));
  return { value, note: `95% CI ${(value - margin).toFixed(3)} to ${(value + margin).toFixed(3)}` };
}

/** Dice's coefficient on word stems: a second opinion that owes nothing to the embeddings. */
function overlap(one: string, other: string) {
  const [a, b] = [stemsOf(one), stemsOf(other)];
  return (2 * [...a].filter((stem) => b.has(stem)).length) / Math.max(a.size + b.size, 1);
}

type Judged = { origin: string; truth: string; said: string };

function macroF1(pairs: Judged[]) {
  const f1 = (name: string) =>
    (2 * share(pairs, ({ truth, said }) => truth === name && said === name)) /
    (share(pairs, ({ truth }) => truth === name) + share(pairs, ({ said }) => said === name));
  return { value: mean(CLASSES.map(f1)), note: `${pairs.length} prompts` };
}

async function promptFigures(articles: Article[], models: Models): Promise<Figure[]> {
  const rows = [];
  const pairs: Judged[] = [];
  for (const article of articles) {
    const { title, sentences, caption } = article;
    const { prompt, candidates, summary } = await describeWith(models, {
      title,
      prose: sentences.join("\n"),
      figures: [],
    });
    const { windows, prompts } = await promptsOf(article, models);
    const verdicts = await models.classify(prompts.map(({ features }) => features));
    pairs.push(
      ...prompts.map(({ label, origin }, at) => ({ origin, truth: label, said: classOf(verdicts[at]) })),
    );
    const random = seeded(title);
    const [anySummary] = await models.summarise(title, [pick(windows, random)]);
    const rivals = {
      "the title": title,
      "the first sentence": sentences[0],
      "a random window's summary": anySummary.text,
      "a random candidate": pick(candidates, random).text,
    };
    const target = await models.embed(caption);
    const closeness = new Map<string, number>();
    for (const text of [prompt, ...Object.values(rivals)])
      closeness.set(text, cosine(await models.embed(text), target));
    rows.push({
      prompt,
      summary,
      rivals,
      caption,
      closeness: (text: string) => closeness.get(text) as number,
    });
  }

  return [
    { name: "Test articles", value: rows.length, better: "neither" },
    {
      name: "Chosen prompt: cosine with the caption",
      ...estimate(rows.map((row) => row.closeness(row.prompt))),
    },
    ...(Object.keys(rows[0].rivals) as (keyof (typeof rows)[0]["rivals"])[]).flatMap((rival) => [
      {
        name: `  gain over ${rival}`,
        ...estimate(rows.map((row) => row.closeness(row.prompt) - row.closeness(row.rivals[rival]))),
        atLeast: 0,
      },
      {
        name: "    the same by shared words",
        ...estimate(
          rows.map((row) => overlap(row.prompt, row.caption) - overlap(row.rivals[rival], row.caption)),
        ),
      },
    ]),
    {
      name: "The title is chosen",
      value: share(rows, (row) => row.prompt === row.rivals["the title"]),
      better: "neither",
    },
    { name: 'There is a sentence for "In short"', value: share(rows, (row) => row.summary !== null) },
    { name: "Forest: macro-F1", ...macroF1(pairs) },
    // A title is neutral by definition, which flatters the figure above.
    { name: "  on summaries alone", ...macroF1(pairs.filter(({ origin }) => origin === "summary")) },
  ];
}

function importances(): Figure[] {
  const byFeature = JSON.parse(readFileSync(shippedPath("models/prompt-forest/importances.json"), "utf8"));
  return Object.entries<number>(byFeature).map(([feature, value]) => ({
    name: `Forest: importance of ${feature}`,
    value,
    better: "neither",
  }));
}

function concreteness(): Figure {
  const rows = readDataset("words/concreteness/concreteness.tsv.gz").trim().split("\r\n").slice(1);
  const words = rows.map((row) => row.split("\t")).filter(([word]) => /^[a-z]+$/.test(word));
  const rated = words.flatMap(([word, , norm]) => {
    const derived = tagWords(word)[0].concreteness;
    return derived === null ? [] : [{ derived, norm: Number(norm) }];
  });
  return {
    name: "Concreteness: r with the published norms",
    value: pearson(
      rated.map(({ derived }) => derived),
      rated.map(({ norm }) => norm),
    ),
    note: `${rated.length} of ${words.length} words`,
  };
}

/** Textbook sections, each with a figure of its own book and one of another put in at random places. */
async function leadFigures(articles: Article[], models: Models): Promise<Figure[]> {
  const titles = new Set(articles.map(({ title }) => title));
  const sections = readDataset("articles/openstax.jsonl.gz")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line))
    .filter(({ html }) => html.includes("<figure"))
    .map(({ site, title, html }) => {
      const { page } = extractHtml(
        `<title>${title}</title><article>${html}</article>`,
        "https://book.example/",
      );
      return { site, page: { ...(page as PageText), title } };
    });
  const picks: { own: Picture[]; words?: Picture; meaning?: Picture; plain?: Picture }[] = [];
  for (const { site, page } of sections.filter(({ page }) => titles.has(page.title))) {
    const random = seeded(page.title);
    const figures = [...page.figures];
    for (const sameBook of [true, false]) {
      const others = sections.filter(
        (other) => other.page.title !== page.title && (other.site === site) === sameBook,
      );
      const stranger = pick(
        others.flatMap((other) => other.page.figures),
        random,
      );
      figures.splice(Math.floor(random(0, figures.length + 1)), 0, stranger);
    }
    picks.push({
      own: page.figures,
      words: rankFigures(figures, `${page.title}\n${page.prose.slice(0, 600)}`)[0],
      meaning: (await describeWith(models, { ...page, figures })).figures[0],
      plain: (await describeWith(models, page)).figures[0],
    });
  }
  const rate = (test: (one: (typeof picks)[0]) => boolean) => estimate(picks.map((one) => Number(test(one))));
  return [
    { name: "Sections with a known lead figure", value: picks.length, better: "neither" },
    ...(["meaning", "words"] as const).flatMap((by) => [
      {
        name: `By ${by}: the lead figure or another of the section's own`,
        ...rate((one) => one.own.includes(one[by] as Picture)),
        atLeast: 0.85,
      },
      { name: "  the lead figure itself", ...rate((one) => one[by] === one.own[0]) },
    ]),
    {
      name: "By meaning, with no strangers: the lead figure itself",
      ...rate((one) => one.plain === one.own[0]),
    },
  ];
}

export default async function evaluate(): Promise<Figure[]> {
  const models = { ...(await cachedHubModels()), classify: await loadForest() };
  const articles = readArticles().filter(({ split }) => split === "test");
  return [
    ...(await promptFigures(articles, models)),
    ...importances(),
    concreteness(),
    ...(await leadFigures(articles, models)),
  ];
}
