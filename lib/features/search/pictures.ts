// A list's pictures. None is stored: its name says which of its page's terms and figures to draw, and in which colours.
import {
  type Analysis,
  type Picture,
  picturesOf,
  shortDigest,
  type Thumbnail,
  thumbnailOf,
} from "@/lib/analysis/analysis";
import type { PageTasks } from "@/lib/analysis/processes/page-process";
import type { Pool } from "@/lib/analysis/processes/pool";
import { designOf, TERMS_LETTERED, titleLemmas } from "@/lib/thumbnail/illustration/design";
import { drawIllustration, drawLabelledFigure } from "@/lib/thumbnail/illustration/draw";
import { designsForList, type ListedDesign, type ListedPage, lookFor } from "@/lib/thumbnail/list";
import { type KeyTerm, PICTURE_VERSION, type PictureSource } from "@/lib/thumbnail/types";

const DRAWN_NAME = new RegExp(
  String.raw`^(\w{8})-(\d{1,3})-((?:\d+_){0,${TERMS_LETTERED}})-(\d*)-(\w*)\.(svg|webp)$`,
);

/** `name` is of a WebP. `sharpName` is of the same as an SVG where there is one, and `words` are those lettered on it. */
export type ListedThumbnail = { source: PictureSource; name: string; sharpName: string; words: string[] };

const keyTermsIn = ({ describe, picture }: Analysis): KeyTerm[] | undefined =>
  describe?.terms ?? picture?.terms;
const stemOf = ({ picture }: Thumbnail): string | undefined => picture?.name.replace(/\..*/, "");

/** With this in it, a name can never come to mean another picture. */
const digestOf = (terms: KeyTerm[]): string =>
  shortDigest(`${PICTURE_VERSION} ${terms.map(({ text, icon }) => `${text} ${icon}`)}`).slice(0, 8);

function madeOf(analysis: Analysis | undefined): ListedPage["made"] {
  const terms = analysis && keyTermsIn(analysis);
  // A generated picture is left out of account, or its coming would change the others.
  const own = analysis && thumbnailOf({ ...analysis, generate: undefined });
  const weighedAt = analysis?.describe?.madeAt;
  const at = weighedAt ?? analysis?.picture?.madeAt ?? 0;
  return terms && { at, isWeighed: weighedAt !== undefined, terms, figure: own?.figure };
}

function listed(analysis: Analysis, design: ListedDesign | undefined): ListedThumbnail | null {
  const stored = thumbnailOf(analysis);
  if (!stored) return null;
  const terms = keyTermsIn(analysis);
  const { source, picture, figure } = stored;
  const isAsStored = !design || !figure || (design.hasFigure && design.terms.length === 0);
  if (picture && isAsStored) return { source, name: picture.name, sharpName: picture.name, words: [] };
  if (!design || !terms) return null;
  const placeOf = (term: KeyTerm): number => terms.findIndex(({ text }) => text === term.text);
  const stem = [
    digestOf(terms),
    design.look,
    design.terms.map((term) => `${placeOf(term)}_`).join(""),
    design.pictured ? placeOf(design.pictured) : "",
    design.hasFigure ? stemOf(stored) : "",
  ].join("-");
  return {
    source: design.hasFigure ? "figure" : "illustration",
    name: `${stem}.webp`,
    sharpName: `${stem}.svg`,
    words: design.terms.map(({ text }) => text),
  };
}

export function thumbnailsForList(
  pages: (Omit<ListedPage, "made"> & { analysis: Analysis | undefined })[],
  query: string[],
): (ListedThumbnail | null)[] {
  const designs = designsForList(
    pages.map(({ title, place, analysis }) => ({ title, place, made: madeOf(analysis) })),
    query,
  );
  return pages.map(({ analysis }, at) => (analysis ? listed(analysis, designs[at]) : null));
}

/** For a page that is in no list. Its figure stays plain. */
export function thumbnailAlone(analysis: Analysis): ListedThumbnail | null {
  if (thumbnailOf(analysis)?.picture) return listed(analysis, undefined);
  const [terms, title] = [keyTermsIn(analysis) ?? [], titleLemmas(analysis.extract.title)];
  return listed(analysis, { ...designOf({ terms, title, look: lookFor(analysis.url) }), hasFigure: false });
}

/** A picture that the analysis holds, or one that a list named. */
export async function pictureNamed(
  analysis: Analysis,
  name: string,
  pool: Pool<PageTasks>,
): Promise<Picture | undefined> {
  const [, digest, look, lettered = "", pictured, figureStem, format] = DRAWN_NAME.exec(name) ?? [];
  if (!digest) return picturesOf(analysis).find((picture) => picture.name === name);
  const steps = [analysis.describe, analysis.picture];
  const all = steps.find((step) => step?.terms && digestOf(step.terms) === digest)?.terms;
  const shown = steps.map((step) => step?.thumbnail).find((one) => one?.figure && stemOf(one) === figureStem);
  const terms = (lettered.match(/\d+/g) ?? []).map((place) => all?.[Number(place)]);
  if (!all || !terms.every((term) => term !== undefined) || (figureStem && !shown)) return undefined;
  const design = { terms, pictured: pictured ? all[Number(pictured)] : undefined, look: Number(look) };
  const figure = shown?.figure && shown.picture && { ...shown.figure, bytes: shown.picture.bytes };
  if (format === "webp") return { name, bytes: await pool.run("illustrate", [design, figure]) };
  return {
    name,
    bytes: Buffer.from(figure ? drawLabelledFigure(design, figure, "webp") : drawIllustration(design)),
  };
}
