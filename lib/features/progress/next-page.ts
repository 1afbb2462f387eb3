// The page to read after a text: on its subject, with the words that were looked up, and a little harder.
import type { PageContent } from "@/lib/analysis/analysis";
import type { Parts } from "@/lib/features/parts";
import { LIBRARY_SITE, ruleFor } from "@/lib/learners/site-rules";
import { urlOf } from "@/lib/learners/target";
import type { Lister } from "@/lib/providers/listing";
import { canonicalKey, mergeHits } from "@/lib/providers/merge";
import type { Hit } from "@/lib/providers/provider";
import { resemblance, sketchOf } from "@/lib/ranking/same-text";
import { aboutness } from "@/lib/ranking/topic";
import type { ProviderName } from "@/lib/settings";
import { lastOf } from "@/lib/updates";
import { siteOf } from "@/lib/url";
import { percent } from "@/lib/vocabulary/prediction";
import { readabilityOf, wordsToLearn } from "@/lib/vocabulary/readability";
import { termOf, termsOf } from "@/lib/vocabulary/search-terms";
import { tokenize } from "@/lib/vocabulary/tokens";
import type { Sitting } from "./sitting";
import { type SearchSubject, subjectToSearch } from "./subject";

const RESULTS_ASKED = 10;
/** With fewer that are unread, the subject is too narrow, and a keyword is tried too. */
const FEWEST_RESULTS = 3;
/** Pages that are already analysed are all compared. Only this many others are fetched. */
const MOST_FETCHED = 8;
const PATIENCE_MS = 6000;
const FEWEST_WORDS = 100;
const LEAST_ABOUTNESS = 0.25;
/** What being about one keyword alone is worth, beside being about the subject. */
const ONE_KEYWORD = 0.5;
/** Pages that share more of their wording are copies. */
const COPY = 0.5;
const SKETCHED_CHARACTERS = 15_000;
/** In points of coverage: the best step down from the text just read, and the most that is still "a little". */
const STEP = { best: 2, little: 5 };

type Rise = "easier" | "same" | "a-little-harder" | "harder";

/** `site` is null in the library. `reused` are the lemmas looked up that the page has. */
export type NextPage = {
  url: string;
  title: string;
  site: string | null;
  words: number;
  coverage: number;
  step: Rise;
  reused: string[];
};

/** `subject` is offered as a search, for the learner to send or not. */
export type Onward = { page: NextPage | null; subject: string };

const stepOf = (points: number): Rise =>
  points < 0 ? "easier" : points === 0 ? "same" : points <= STEP.little ? "a-little-harder" : "harder";

/** From 0 to 1. `points` is how much lower the page's coverage is. */
const fitOf = (points: number): number => (points > 0 ? 1 : 0.5) / (1 + ((points - STEP.best) / 4) ** 2);

/** A profile counts the words of a term such as "carbon dioxide" one by one. */
const uses = ({ profile, page }: PageContent, lemma: string): boolean =>
  Object.hasOwn(profile.lemmas, lemma) || (lemma.includes(" ") && page.prose.toLowerCase().includes(lemma));

export function createNextPages(
  { db, analyser, settings }: Parts,
  lister: Lister,
  isInLibrary: (url: string) => boolean,
): (sitting: Sitting, lookedUp: string[]) => Promise<Onward> {
  const siteName = (url: string): string => (isInLibrary(url) ? LIBRARY_SITE : siteOf(url));

  /** Nothing of a learner's own text, or of a teacher's file, is sent to an outside provider. */
  async function hitsFor(sitting: Sitting, { query, keywords }: SearchSubject): Promise<Hit[]> {
    const inLibrary: ProviderName[] = settings.providers.filter((name) => name === "library");
    const allowed = urlOf(sitting.target) && !isInLibrary(sitting.target) ? settings.providers : inLibrary;
    const search = async (words: string, providers = inLibrary): Promise<Hit[]> =>
      unread(sitting, (await lister.list({ query: words, page: 1, count: RESULTS_ASKED, providers })).hits);
    const [onSubject = [], ...byKeyword] = await Promise.all([
      search(query, allowed),
      ...keywords.map((keyword) => search(keyword)),
    ]);
    const wider = onSubject.length < FEWEST_RESULTS && keywords.find((keyword) => keyword !== termOf(query));
    return mergeHits([onSubject, wider ? await search(wider, allowed) : [], ...byKeyword]);
  }

  async function unread({ learner, target }: Sitting, hits: Hit[]): Promise<Hit[]> {
    const visits = await db.visit.findMany({
      where: { learnerId: learner.id, target: { in: hits.map(({ url }) => url) } },
      select: { target: true },
    });
    const here = urlOf(target) ? [{ target }] : [];
    const read = new Set([...visits, ...here].map((visit) => canonicalKey(visit.target)));
    const isBlocked = (url: string): boolean =>
      ruleFor(learner.preferences.sites, url, siteName(url))?.rule === "block";
    return hits.filter(({ url }) => !read.has(canonicalKey(url)) && !isBlocked(url));
  }

  /** Those that have their text in time. */
  async function analysed(learnerId: string, hits: Hit[]): Promise<{ hit: Hit; content: PageContent }[]> {
    const wanted = (some: Hit[]) => some.map(({ url }) => ({ url, until: "text" as const }));
    const stored = await analyser.peek(wanted(hits), true);
    let fetched = 0;
    const taken = hits.filter((_, at) => stored[at]?.analysis || fetched++ < MOST_FETCHED);
    const options = { learnerId, noRefresh: true, signal: AbortSignal.timeout(PATIENCE_MS) };
    return (await lastOf(analyser.follow(wanted(taken), options))).flatMap(({ analysis }, at) => {
      const content = analysis?.extract.content;
      return content ? { hit: taken[at] as Hit, content } : [];
    });
  }

  return async (sitting, lookedUp) => {
    const { title, markup, learner } = sitting;
    const subject = subjectToSearch(title, markup.text);
    if (!subject.query) return { page: null, subject: "" };
    const pages = await analysed(learner.id, await hitsFor(sitting, subject));

    const words = [...markup.counts.values()].reduce((a, b) => a + b, 0);
    const here = wordsToLearn(
      { lemmas: Object.fromEntries(markup.counts), words },
      learner.model,
    ).coverageBefore;
    const sketch = sketchOf(tokenize(markup.text.slice(0, SKETCHED_CHARACTERS)).map(({ lemma }) => lemma));
    const subjects: [terms: string[], weight: number][] = [
      [termsOf(subject.query), 1],
      [subject.keywords, 1],
      ...subject.keywords.map((keyword): [string[], number] => [[keyword], ONE_KEYWORD]),
    ];
    const scored = pages.flatMap(({ hit, content }) => {
      const { profile, page, topic } = content;
      const about = Math.max(
        ...subjects.map(([terms, weight]) => weight * aboutness(terms, [hit.title, page.title], topic).about),
      );
      if (
        profile.words < FEWEST_WORDS ||
        about < LEAST_ABOUTNESS ||
        resemblance(sketch, content.sketch) > COPY
      )
        return [];
      const { coverage } = readabilityOf(profile, learner.model);
      const points = percent(here) - percent(coverage);
      const reused = lookedUp.filter((lemma) => uses(content, lemma));
      const next: NextPage = {
        url: hit.url,
        title: page.title || hit.title,
        site: isInLibrary(hit.url) ? null : siteOf(hit.url),
        words: profile.words,
        coverage,
        step: stepOf(points),
        reused,
      };
      return {
        next,
        score: about * page.type.explanatory * fitOf(points) * (0.3 + Math.sqrt(reused.length)),
      };
    });
    return { page: scored.sort((a, b) => b.score - a.score)[0]?.next ?? null, subject: subject.query };
  };
}
