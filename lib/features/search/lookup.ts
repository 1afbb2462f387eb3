// From what was typed to a list of results: understands the query, then asks the providers.
import { LRUCache } from "lru-cache";
import type { Glossary } from "@/lib/gloss/glossary";
import { mendSpelling } from "@/lib/gloss/spelling/mend";
import { type Question, questionOf } from "@/lib/passages/question";
import type { Lister, Listing } from "@/lib/providers/listing";
import { canonicalKey } from "@/lib/providers/merge";
import type { Hit } from "@/lib/providers/provider";
import type { ProviderName } from "@/lib/settings";
import { splitTerms } from "@/lib/vocabulary/search-terms";
import { MAX_DEPTH, type SearchRequest } from "./request";

const FURTHER_RESULTS = 20;
const BEGINNERS_RESULTS = 10;
const WEB_PROVIDERS: ProviderName[] = ["searxng", "brave", "mwmbl"];
const REMEMBER_MS = 30 * 60_000;

export type Lookup = Listing & {
  question: Question;
  /** What was searched for in place of the typed query, and why. */
  searched: { query: string; because: "spelling" | "translation" } | null;
  /** Other English terms for a query in another language. */
  otherTerms: string[];
  /** More results, for "Find easier pages". */
  further: Hit[];
};

export type Lookups = {
  /** `language` is the learner's, which decides between languages that spell a word alike. */
  fresh(request: SearchRequest, language: string, patient?: AbortSignal): Promise<Lookup>;
  /** What was last given for this request, so that a results page and its updates agree. */
  last(request: SearchRequest, language: string): Promise<Lookup>;
};

/** A word that the results themselves use is a name or a term, however odd it looks. */
function wordsUsedBy(hits: Hit[]): (word: string) => boolean {
  const has = (text: string, word: string): boolean => splitTerms(text).includes(word);
  return (word) =>
    hits.some(({ title }) => has(title, word)) || hits.filter(({ snippet }) => has(snippet, word)).length > 1;
}

export function createLookups(lister: Lister, glossary: Glossary, configured: ProviderName[]): Lookups {
  const recent = new LRUCache<string, Lookup>({ max: 1000, ttl: REMEMBER_MS });
  const keyOf = ({ query, page, count, also, easier, exact }: SearchRequest, language: string): string =>
    JSON.stringify([query, page, count, also, easier, exact, language]);

  async function furtherHits(
    { page, count }: SearchRequest,
    { subject }: Question,
    providers: ProviderName[],
    shown: Hit[],
  ): Promise<Hit[]> {
    const depth = Math.min(MAX_DEPTH, page * count + FURTHER_RESULTS);
    const [deeper, forBeginners] = await Promise.all([
      lister.list({ query: subject, page: 1, count: depth, providers }),
      lister.list({
        query: `${subject} for beginners`,
        page: 1,
        count: BEGINNERS_RESULTS,
        providers: providers.filter((name) => WEB_PROVIDERS.includes(name)),
      }),
    ]);
    const seen = new Set(shown.map(({ url }) => canonicalKey(url)));
    return [...deeper.hits.slice(page * count), ...forBeginners.hits].filter(
      ({ url }) => !seen.has(canonicalKey(url)) && seen.add(canonicalKey(url)),
    );
  }

  async function lookUp(request: SearchRequest, language: string, patient?: AbortSignal): Promise<Lookup> {
    const { query, page, count, also, exact } = request;
    const providers = [...new Set([...configured, ...(also ? [also] : [])])];
    const list = async (text: string): Promise<Listing & { question: Question }> => {
      const question = questionOf(text);
      return {
        ...(await lister.list({ query: question.subject, page, count, providers, patient })),
        question,
      };
    };

    const [english, ...otherTerms] = exact ? [] : glossary.englishTermsFor(query, language);
    let found = await list(english ?? query);
    let searched: Lookup["searched"] = english ? { query: english, because: "translation" } : null;
    const correction = english ? null : (found.correction ?? mendSpelling(query, wordsUsedBy(found.hits)));
    if (correction && !exact && !found.foundAny && !found.waiting) {
      const mended = await list(correction);
      if (mended.foundAny || mended.waiting)
        [found, searched] = [mended, { query: correction, because: "spelling" }];
    }
    const further =
      request.easier && !found.waiting
        ? await furtherHits(request, found.question, providers, found.hits)
        : [];
    return { ...found, correction, searched, otherTerms, further };
  }

  async function fresh(request: SearchRequest, language: string, patient?: AbortSignal): Promise<Lookup> {
    const lookup = await lookUp(request, language, patient);
    recent.set(keyOf(request, language), lookup);
    return lookup;
  }

  return {
    fresh,
    last: async (request, language) => recent.get(keyOf(request, language)) ?? fresh(request, language),
  };
}
