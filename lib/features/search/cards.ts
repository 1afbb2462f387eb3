// A result as its card shows it.
import { LIBRARY_SITE, type SiteRule } from "@/lib/learners/site-rules";
import { readerPath } from "@/lib/learners/target";
import { type LookLevel, lookLevel } from "@/lib/visibility/look-level";
import { minutesToRead, percent } from "@/lib/vocabulary/prediction";
import { textLevel } from "@/lib/vocabulary/text-level";
import type { Messages } from "@/messages";
import type { PictureLink } from "./json";
import type { MarkedText, Marker } from "./marked-text";
import type { Result } from "./results";

const REASONS_SHOWN = 3;
const SNIPPET_CHARACTERS = 230;

export type Card = {
  url: string;
  href: string;
  title: string;
  providerRank: number;
  /** The site, the reading time, and what kind of page it is. */
  facts: string[];
  /** Its own best passage, or until there is one the provider's snippet. */
  text: MarkedText;
  isPassage: boolean;
  readerPath: string;
  /** The address of the card under which it is listed, as the same text in harder words. */
  versionOf: string | null;
  picture: { path: string; alt: string; kind: string; isWeighed: boolean } | null;
  coverage: number | null;
  look: LookLevel | null;
  reasons: { text: string; helps: boolean }[];
  problem: string | null;
  rule: SiteRule | null;
  /** Whether its text was read, whatever happened later. */
  readable: boolean;
  /** Whether it has been read and looked at, or never will be. */
  ranked: boolean;
};

export type CardContext = {
  t: Messages;
  mark: Marker;
  picturePath: PictureLink;
  linkTo(url: string): string;
  vocabulary: number | undefined;
};

export const siteName = (site: string, t: Messages): string =>
  site === LIBRARY_SITE ? t.results.library : site;

function factsOf({ site, analysis, readability, rule }: Result, t: Messages): string[] {
  const content = analysis?.extract.content;
  const kind = content?.page.type.kind;
  return [
    siteName(site, t),
    readability && t.results.minutes(minutesToRead(readability.words)),
    content && textLevel(content.profile),
    analysis?.extract.format === "pdf" && "PDF",
    kind && t.results.kinds[kind],
    rule && t.results.rules[rule],
  ].filter((fact) => typeof fact === "string" && fact !== "") as string[];
}

const altOf = (prompt: string, lettered: string[]): string =>
  lettered.length > 0 ? `${prompt} (${lettered.join(", ")})` : prompt;

export async function cardOf(
  result: Result,
  { t, mark, picturePath, linkTo, vocabulary }: CardContext,
): Promise<Card> {
  const { hit, analysis, problem, readability, providerRank, passage, versionOf, rule, thumbnail } = result;
  const visibility = analysis?.judge?.visibility;
  const description = analysis?.describe?.description;
  const whole = hit.snippet || (analysis?.extract.content?.page.prose.slice(0, 2 * SNIPPET_CHARACTERS) ?? "");
  const snippet =
    whole.length > SNIPPET_CHARACTERS ? whole.slice(0, SNIPPET_CHARACTERS).replace(/\s+\S*$/, " …") : whole;
  return {
    url: hit.url,
    href: linkTo(hit.url),
    title: hit.title,
    providerRank,
    facts: factsOf(result, t),
    text: passage ? await mark(passage, hit.title) : { text: snippet, words: [] },
    isPassage: passage !== null,
    readerPath: readerPath(hit.url, { vocabulary, passage: passage?.text }),
    versionOf,
    rule,
    picture:
      analysis && thumbnail
        ? {
            path: picturePath(analysis, { name: thumbnail.sharpName }),
            alt: altOf(description?.prompt ?? hit.title, thumbnail.words),
            kind: t.thumbnail.sources[thumbnail.source],
            isWeighed: Boolean(description),
          }
        : null,
    coverage: readability && percent(readability.coverage),
    look: visibility ? lookLevel(visibility.score) : null,
    reasons: (visibility?.reasons.slice(0, REASONS_SHOWN) ?? []).map((reason) => ({
      text: t.visibility.brief(reason),
      helps: reason.effect > 0,
    })),
    // A missing browser is said once, above the list.
    problem: problem && problem !== "no-browser" ? t.problems[problem] : null,
    readable: readability !== null,
    ranked:
      result.isMatched &&
      Boolean(
        analysis?.extract.problem ||
          (analysis?.judge && analysis.picture) ||
          problem === "busy" ||
          result.isFurther,
      ),
  };
}
