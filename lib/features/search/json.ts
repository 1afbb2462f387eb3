// The shapes that the JSON API and `--json` give. Other programs rely on these names.

import type { Analysis, Picture } from "@/lib/analysis/analysis";
import type { PageKind } from "@/lib/page/types";
import type { Passage } from "@/lib/passages/choose";
import type { Factors } from "@/lib/ranking/rank";
import type { Candidate, PictureSource } from "@/lib/thumbnail/types";
import type { Component } from "@/lib/visibility/boxes";
import type { Reason, Visibility } from "@/lib/visibility/types";
import type { Readability } from "@/lib/vocabulary/readability";
import { en } from "@/messages/en";
import type { PageView } from "./page-view";
import { providerMessage } from "./providers";
import type { Result, Results } from "./results";

/** Gives the address at which a picture of an analysis can be loaded. */
export type PictureUrl = (analysis: Analysis, picture: Picture) => string;
/** The same from its name alone, which is all that a list's pictures have. */
export type PictureLink = (analysis: Analysis, picture: Pick<Picture, "name">) => string;

type Cause = { code: string; message: string };

export type VisibilityJson = Pick<Visibility, "score" | "contributions"> & {
  reasons: (Pick<Reason, "component" | "effect" | "regions"> & { code: string; text: string })[];
};

export type ResultJson = {
  url: string;
  title: string;
  snippet: string;
  providerRank: number;
  rank: number;
  problem: Cause | null;
  explanatory: number | null;
  kind: PageKind | null;
  readability: Readability | null;
  visibility: VisibilityJson | null;
  thumbnail: {
    url: string;
    source: PictureSource;
    prompt: string | null;
    candidates: Candidate[];
    summary: string | null;
    problem: Cause | null;
  } | null;
};

export type SearchJson = {
  query: string;
  providers: { name: string; ok: boolean; error?: string }[];
  /** What was searched for in place of the query: its English term, or its mended spelling. */
  searchedFor: string | null;
  answer: (Passage & { url: string; title: string }) | null;
  results: (ResultJson & { factors: Factors; passage: Passage | null; versionOf: string | null })[];
  more: boolean;
  correction: string | null;
  suggestions: string[];
};

export type PageJson = ResultJson & {
  text: string;
  language: string | null;
  lemmas: Record<string, number>;
  components: Component[];
  screenshot: string | null;
  heatMap: string | null;
};

export function visibilityJson({ score, reasons, contributions }: Visibility): VisibilityJson {
  return {
    score,
    contributions,
    reasons: reasons.map((reason) => {
      const { component, effect, code, regions } = reason;
      return { component, effect, text: en.visibility.reason(reason), code, regions };
    }),
  };
}

function thumbnailJson(analysis: Analysis, source: PictureSource, url: string): ResultJson["thumbnail"] {
  const description = analysis.describe?.description;
  const problem = analysis.generate?.problem ?? analysis.describe?.problem;
  return {
    url,
    source,
    prompt: description?.prompt ?? null,
    candidates: description?.candidates ?? [],
    summary: description?.summary ?? null,
    problem: problem ? { code: problem, message: en.thumbnail.problems[problem] } : null,
  };
}

function resultJson(
  seen: PageView & { providerRank: number; rank: number },
  thumbnail: ResultJson["thumbnail"],
): ResultJson {
  const { hit, providerRank, rank, problem, readability, analysis } = seen;
  const type = analysis?.extract.content?.page.type;
  const visibility = analysis?.judge?.visibility;
  return {
    ...hit,
    providerRank,
    rank,
    problem: problem && { code: problem, message: en.problems[problem] },
    explanatory: type?.explanatory ?? null,
    kind: type?.kind ?? null,
    readability,
    visibility: visibility ? visibilityJson(visibility) : null,
    thumbnail,
  };
}

export function searchJson({ request, lookup, results, answering }: Results, link: PictureLink): SearchJson {
  const [best] = answering;
  const thumbnailFor = ({ analysis, thumbnail }: Result): ResultJson["thumbnail"] =>
    analysis && thumbnail ? thumbnailJson(analysis, thumbnail.source, link(analysis, thumbnail)) : null;
  return {
    query: request.query,
    searchedFor: lookup.searched?.query ?? null,
    answer: best?.passage ? { ...best.passage, url: best.hit.url, title: best.hit.title } : null,
    providers: lookup.providers.map(({ name, problem }) =>
      problem ? { name, ok: false, error: providerMessage(name, problem, en) } : { name, ok: true },
    ),
    results: results.map((result) => ({
      ...resultJson(result, thumbnailFor(result)),
      factors: result.factors,
      passage: result.passage,
      versionOf: result.versionOf,
    })),
    more: lookup.more,
    correction: lookup.correction,
    suggestions: lookup.suggestions,
  };
}

export type LinkedThumbnail = { source: PictureSource; url: string };

export function pageJson(seen: PageView, pictureUrl: PictureUrl, own: LinkedThumbnail | null): PageJson {
  const { analysis } = seen;
  const urlOf = (picture?: Picture): string | null =>
    analysis && picture ? pictureUrl(analysis, picture) : null;
  const thumbnail = analysis && own ? thumbnailJson(analysis, own.source, own.url) : null;
  return {
    ...resultJson({ ...seen, providerRank: 1, rank: 1 }, thumbnail),
    text: analysis?.extract.content?.page.text ?? "",
    language: analysis?.extract.language ?? null,
    lemmas: analysis?.extract.content?.profile.lemmas ?? {},
    components: analysis?.look?.seen?.layout.components ?? [],
    screenshot: urlOf(analysis?.look?.seen?.screens[0]?.picture),
    heatMap: urlOf(analysis?.judge?.heatMaps[0]),
  };
}

export const dataUrl = ({ name, bytes }: Picture): string =>
  `data:image/${name.split(".")[1]};base64,${Buffer.from(bytes).toString("base64")}`;

/** For an analysis that is in no cache. */
export const inlinePicture: PictureUrl = (_analysis, picture) => dataUrl(picture);
