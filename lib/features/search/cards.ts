// The results as the page shows them: worded, and small enough to send again after each page that is read.
import { thumbnailOf } from "@/lib/analysis/analysis";
import type { Glosser } from "@/lib/learners/glosser";
import { siteOf } from "@/lib/url";
import { type LookLevel, lookLevel } from "@/lib/visibility/look-level";
import { percent } from "@/lib/vocabulary/prediction";
import type { Messages } from "@/messages";
import type { PictureUrl } from "./json";
import type { Result, Results } from "./results";
import { isEasier, markWords, type Segment } from "./snippet";

const WORDS_PER_MINUTE = 140;
const REASONS_SHOWN = 3;
const SNIPPET_CHARACTERS = 230;

export type Card = {
  url: string;
  title: string;
  providerRank: number;
  /** The site, the reading time, and what kind of page it is. */
  facts: string[];
  inShort: Segment[] | null;
  snippet: Segment[];
  picture: { path: string; alt: string; kind: string } | null;
  coverage: number | null;
  look: LookLevel | null;
  reasons: { text: string; helps: boolean }[];
  problem: string | null;
  /** Whether its text was read, whatever happened later. */
  readable: boolean;
  /** Whether it has been read and looked at, or never will be. */
  ranked: boolean;
};

export type Cards = { cards: Card[]; firstRank: number; settled: boolean };

type Context = { t: Messages; glosser: Glosser; picturePath: PictureUrl; libraryBase: string };

function factsOf({ hit, analysis, readability, rule }: Result, { t, libraryBase }: Context): string[] {
  const kind = analysis?.extract.content?.page.type.kind;
  return [
    hit.url.startsWith(libraryBase) ? t.results.library : siteOf(hit.url),
    readability && t.results.minutes(Math.ceil(readability.words / WORDS_PER_MINUTE)),
    analysis?.extract.format === "pdf" && "PDF",
    kind && t.results.kinds[kind],
    rule && t.results.rules[rule],
  ].filter((fact) => typeof fact === "string" && fact !== "") as string[];
}

function cardOf(result: Result, { model, queryTerms }: Results, context: Context): Card {
  const { t, glosser, picturePath } = context;
  const { hit, analysis, problem, readability, providerRank } = result;
  const visibility = analysis?.judge?.visibility;
  const description = analysis?.describe?.description;
  const thumbnail = analysis && thumbnailOf(analysis);
  const whole = hit.snippet || (analysis?.extract.content?.page.prose.slice(0, 2 * SNIPPET_CHARACTERS) ?? "");
  const snippet =
    whole.length > SNIPPET_CHARACTERS ? whole.slice(0, SNIPPET_CHARACTERS).replace(/\s+\S*$/, " …") : whole;
  const summary = description?.summary;
  return {
    url: hit.url,
    title: hit.title,
    providerRank,
    facts: factsOf(result, context),
    inShort:
      summary && isEasier(summary, snippet, model, queryTerms) ? markWords(summary, model, glosser) : null,
    snippet: analysis?.extract.problem === "not-english" ? [snippet] : markWords(snippet, model, glosser),
    picture: thumbnail
      ? {
          path: picturePath(analysis, thumbnail.picture),
          alt: description?.prompt ?? hit.title,
          kind: t.thumbnail.sources[thumbnail.source],
        }
      : null,
    coverage: readability && percent(readability.coverage),
    look: visibility ? lookLevel(visibility.score) : null,
    reasons: (visibility?.reasons.slice(0, REASONS_SHOWN) ?? []).map((reason) => ({
      text: t.visibility.reason(reason),
      helps: reason.effect > 0,
    })),
    // A missing browser is said once, above the list.
    problem: problem && problem !== "no-browser" ? t.problems[problem] : null,
    readable: readability !== null,
    ranked: Boolean(analysis?.extract.problem || (analysis?.judge && analysis.picture) || problem === "busy"),
  };
}

export function cardsOf(results: Results, context: Context): Cards {
  const cards = results.results.map((result) => cardOf(result, results, context));
  return { cards, firstRank: results.results[0]?.rank ?? 1, settled: results.settled };
}
