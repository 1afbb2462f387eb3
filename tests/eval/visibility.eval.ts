// The visibility model on sites that it was not fitted on. docs/visibility.md explains each figure.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import sharp from "sharp";
import type { Look } from "@/lib/visibility/capture";
import { CELLS, COLUMNS } from "@/lib/visibility/grid";
import { type Judgement, judgeLook } from "@/lib/visibility/judge";
import { judgePicture } from "@/lib/visibility/judge-picture";
import { inputsOf, runOnPage, runOnPixels, scoreOf } from "@/lib/visibility/network";
import { readDataset, unpackDataset } from "@/models/training/datasets";
import { shuffled } from "@/models/training/visibility/chance";
import { readRatings } from "@/models/training/visibility/labels";
import { type Group, type Rendered, renderedPages } from "@/models/training/visibility/render";
import type { Figure } from "./main";
import { pearson } from "./vocabulary-data";

const mean = (values: (number | boolean)[]) =>
  values.reduce<number>((sum, value) => sum + Number(value), 0) / values.length;

const correlation = (pairs: number[][]) =>
  pearson(
    pairs.map(([x]) => x),
    pairs.map(([, y]) => y),
  );

const REMOVED_CELLS = CELLS / 10;

/** Paints cells over in the picture's commonest colour. */
async function erase(picture: Uint8Array, cells: number[]) {
  const { data, info } = await sharp(picture).raw().toBuffer({ resolveWithObject: true });
  const colours = new Map<number, number>();
  for (let at = 0; at < data.length; at += 3 * 97) {
    const colour = data.readUIntBE(at, 3);
    colours.set(colour, (colours.get(colour) ?? 0) + 1);
  }
  const [[commonest]] = [...colours].sort((a, b) => b[1] - a[1]);
  const paper = Buffer.alloc(3);
  paper.writeUIntBE(commonest, 0, 3);
  const side = info.width / COLUMNS;
  for (const cell of cells) {
    for (let row = 0; row < side; row++) {
      const start = 3 * ((Math.floor(cell / COLUMNS) * side + row) * info.width + (cell % COLUMNS) * side);
      data.fill(paper, start, start + 3 * side);
    }
  }
  return sharp(data, { raw: info }).png({ compressionLevel: 0 }).toBuffer();
}

/** How far the score moves when the first screen loses its hottest cells of one colour, and as many at random. */
async function removal(key: string, screen: Uint8Array, judge: (screen: Uint8Array) => Promise<Judgement>) {
  const { score, heatMaps } = await judge(screen);
  const rgba = await sharp(heatMaps[0]).raw().toBuffer();
  const cells = Array.from({ length: CELLS }, (_, at) => at);
  const heat = (cell: number) => rgba[cell * 4 + 3] * Math.sign(rgba[cell * 4 + 2] - rgba[cell * 4]);
  const strongest = Math.sign(mean(cells.map((cell) => heat(cell) ** 3)));
  const hottest = cells.toSorted((a, b) => strongest * (heat(b) - heat(a)));
  const moved = async (order: number[]) =>
    Math.abs((await judge(await erase(screen, order.slice(0, REMOVED_CELLS)))).score - score);
  return { hottest: await moved(hottest), random: await moved(shuffled(key, cells)) };
}

async function assess({ sample, look, picture, copies }: Rendered) {
  const { score } = await judgeLook(look);
  const inputs = await inputsOf(look);
  const pairs = [];
  for (const { group, kind, shows, look } of copies) {
    const copy = await judgeLook(look);
    const worst = copy.reasons.find(({ effect }) => effect < 0);
    pairs.push({ group, kind, drop: score - copy.score, isNamed: shows.includes(worst?.code ?? "") });
  }
  const [first, ...others] = look.screens;
  const withFirst = (jpeg: Uint8Array): Look => ({ ...look, screens: [{ top: 0, jpeg }, ...others] });
  return {
    sample,
    pairs,
    score,
    measurements: scoreOf((await runOnPage(inputs)).measuredLogit),
    pixels: scoreOf((await runOnPixels(inputs.screens)).logit),
    picture: (await judgePicture(picture)).score,
    pageRemoval: await removal(sample.id, first.jpeg, (jpeg) => judgeLook(withFirst(jpeg))),
    pictureRemoval: await removal(sample.id, picture, judgePicture),
  };
}
type Page = Awaited<ReturnType<typeof assess>>;

function changeFigures(pages: Page[]): Figure[] {
  type Pair = Page["pairs"][number];
  const figure = (
    name: string,
    group: Group,
    read: (pair: Pair) => number | boolean,
    target: Partial<Figure>,
  ) => {
    const pairs = pages.flatMap((page) => page.pairs).filter((pair) => pair.group === group);
    const kinds = [...new Set(pairs.map(({ kind }) => kind))]
      .map((kind) => ({ kind, value: mean(pairs.filter((pair) => pair.kind === kind).map(read)) }))
      .sort((a, b) => (target.atMost ? b.value - a.value : a.value - b.value));
    const worst = kinds.slice(0, 3).map(({ kind, value }) => `${kind} ${value.toFixed(2)}`);
    const note = `${pairs.length} pairs, ${kinds.length} kinds; worst: ${worst.join(", ")}`;
    return { name, value: mean(pairs.map(read)), ...target, note };
  };
  return [
    ...(["held out", "trained"] as const).flatMap((group) => [
      figure(`Original beats damaged copy, kinds ${group}`, group, ({ drop }) => drop > 0, { atLeast: 0.95 }),
      figure(`Top negative reason is the damage, kinds ${group}`, group, (pair) => pair.isNamed, {
        atLeast: 0.85,
      }),
    ]),
    figure("Mean move under harmless changes", "harmless", ({ drop }) => Math.abs(drop), { atMost: 0.05 }),
  ];
}

function labelFigures(pages: Page[]): Figure[] {
  const ratings = readRatings();
  const rating = ({ sample }: Page) => ratings.get(sample.id) ?? Number.NaN;
  const isEasy = (page: Page) => rating(page) >= 4;
  const agreement = (by: "score" | "pixels" | "measurements" | "picture", among = pages) =>
    mean(among.map((page) => page[by] >= 0.5 === isEasy(page)));
  const rival = Math.max(agreement("pixels"), agreement("measurements"));
  const fifths = [0, 1, 2, 3, 4].map((at) => pages.filter(({ score }) => Math.floor(score * 5) === at));
  const gap = (some: Page[]) => Math.abs(mean(some.map((page) => page.score - Number(isEasy(page))))) || 0;
  const scores = pages.map(({ score }) => score).sort((a, b) => a - b);
  const sites = new Set(pages.map(({ sample }) => sample.site)).size;
  return [
    {
      name: "Agreement with model labels",
      value: agreement("score"),
      atLeast: 0.85,
      note: `${pages.length} pages, ${sites} sites`,
    },
    {
      name: "  on real pages only",
      value: agreement(
        "score",
        pages.filter(({ sample }) => !sample.html),
      ),
    },
    { name: "  pixels alone", value: agreement("pixels") },
    { name: "  measurements alone", value: agreement("measurements") },
    { name: "  lead over the better of the two", value: agreement("score") - rival, atLeast: 0.001 },
    { name: "  an uploaded picture of the first screen", value: agreement("picture") },
    ...(["score", "pixels", "measurements"] as const).map((by) => ({
      name: by === "score" ? "r with the 1 to 5 ratings" : `  ${by} alone`,
      value: correlation(pages.map((page) => [page[by], rating(page)])),
    })),
    {
      name: "Calibration error, five bins",
      value: mean(fifths.flatMap((some) => some.map(() => gap(some)))),
      better: "lower",
    },
    ...[10, 50, 90].map(
      (at): Figure => ({
        name: `Score at percentile ${at}`,
        value: scores[Math.floor((scores.length * at) / 100)],
        better: "neither",
      }),
    ),
  ];
}

function heatFigures(pages: Page[]): Figure[] {
  return (["page", "picture"] as const).map((kind) => {
    const [hottest, random] = (["hottest", "random"] as const).map((by) =>
      mean(pages.map((page) => page[`${kind}Removal`][by])),
    );
    const note = `${hottest.toFixed(3)} against ${random.toFixed(3)}`;
    return {
      name: `Score move, hottest regions over random ones (${kind})`,
      value: hottest / random,
      atLeast: 1,
      // A ratio of two small means.
      noise: 0.1 * (hottest / random),
      note,
    };
  });
}

async function appealFigure(): Promise<Figure> {
  const folder = unpackDataset("appeal/reinecke-gajos/images.tar.xz");
  const rows = parse<Record<string, string>>(readDataset("appeal/reinecke-gajos/index.csv"), {
    columns: true,
  });
  const pairs = [];
  for (const { file, mean_score } of rows.filter(({ split }) => split === "test")) {
    pairs.push([(await judgePicture(readFileSync(join(folder, file)))).score, Number(mean_score)]);
  }
  return {
    name: "r with Reinecke–Gajos appeal, test split",
    value: correlation(pairs),
    note: `${pairs.length} pictures`,
  };
}

export default async function evaluate(): Promise<Figure[]> {
  const pages: Page[] = [];
  for await (const rendered of renderedPages("test")) pages.push(await assess(rendered));
  // The pages are rendered on this machine, with its fonts and its Chromium. Two of them can change sides.
  const rendered = [...changeFigures(pages), ...labelFigures(pages), ...heatFigures(pages)];
  return [...rendered.map((figure) => ({ noise: 0.015, ...figure })), await appealFigure()];
}
