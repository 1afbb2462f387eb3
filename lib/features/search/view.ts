// All that the results page shows: worded, and small enough to send again after each page that is read.
import { pronunciationOf } from "@/lib/gloss/pronunciation";
import type { Glosser } from "@/lib/learners/glosser";
import { readerPath } from "@/lib/learners/target";
import { bareWord, occurrenceIn } from "@/lib/text/occurrence";
import { lemmaOf } from "@/lib/vocabulary/lemma";
import type { Messages } from "@/messages";
import { type Card, type CardContext, cardOf, siteName } from "./cards";
import type { Lookup } from "./lookup";
import { createMarker, type MarkedText } from "./marked-text";
import { providerMessage } from "./providers";
import { MAX_DEPTH } from "./request";
import type { Result, Results } from "./results";

const MOST_ANSWERS = 5;
/** With more new words than this in the answer, easier pages are worth looking for. */
const TOO_MANY_NEW_WORDS = 5;

export type AnswerView = {
  url: string;
  href: string;
  title: string;
  site: string;
  readerPath: string;
  text: MarkedText;
  newWords: number;
  isHard: boolean;
};
export type TermView = { word: string; gloss: string | null; language: string; pronunciation: string | null };

export type ResultsView = Pick<
  Lookup,
  "searched" | "otherTerms" | "correction" | "suggestions" | "fromSamples" | "waiting"
> & {
  /** The query, when it is a term. */
  term: TermView | null;
  /** The best passage first, then other pages' ways to say it. */
  answers: AnswerView[];
  cards: Card[];
  firstRank: number;
  /** How many of the cards were found by "Find easier pages". */
  easierPages: number;
  blocked: { url: string; site: string; name: string }[];
  failures: string[];
  /** Legible kept to the pace that Wikimedia sets for those who give no contact. */
  needsContact: boolean;
  /** Why there are no cards, when there are none. */
  whyNone: "offline" | "providers" | "past-the-end" | "blocked" | "no-match";
  more: boolean;
  progress: Results["progress"];
  settled: boolean;
};

function whyNone({ lookup, blocked }: Results): ResultsView["whyNone"] {
  const problems = lookup.providers.flatMap(({ problem }) => problem ?? []);
  if (blocked.length > 0) return "blocked";
  if (lookup.foundAny) return "past-the-end";
  if (problems.length === 0) return "no-match";
  return problems.every((problem) => problem === "offline" || problem === "unreachable")
    ? "offline"
    : "providers";
}

/** Pictures that Wikimedia put off cost no card its score. One card says what would mend it, for all of them. */
function withWikimediaDelay(cards: Card[], results: Result[], t: Messages): Card[] {
  const [last] = results
    .flatMap(({ analysis, providerRank }) =>
      [analysis?.picture, analysis?.look].flatMap((step) =>
        step?.delay?.cause.startsWith("wikimedia") ? { providerRank, cause: step.delay.cause } : [],
      ),
    )
    .sort((a, b) => b.providerRank - a.providerRank);
  return cards.map((card) =>
    card.providerRank === last?.providerRank
      ? { ...card, problem: card.problem ?? t.problems[last.cause] }
      : card,
  );
}

/** In the sense that it has in the answer, where the answer has it as typed. */
async function termOf(word: string, answer: Result | undefined, glosser: Glosser): Promise<TermView> {
  const text = answer?.passage?.text ?? "";
  const [lemma, start] = [lemmaOf(word), text.toLowerCase().indexOf(word.toLowerCase())];
  const occurrence =
    start < 0 ? { ...bareWord(word), lemma } : occurrenceIn(text, { lemma, start, end: start + word.length });
  const [{ gloss = null, language = "en" } = {}] = await glosser.glosses([occurrence], {
    subject: answer?.hit.title,
  });
  return { word, gloss, language, pronunciation: pronunciationOf(word.toLowerCase(), "noun") };
}

async function answerOf(
  { hit, site, passage }: Result,
  { t, mark, linkTo, vocabulary }: CardContext,
): Promise<AnswerView[]> {
  if (!passage) return [];
  const text = await mark(passage, hit.title);
  const newWords = new Set(text.words.map(({ lemma }) => lemma)).size;
  const path = readerPath(hit.url, { vocabulary, passage: passage.text });
  const isHard = passage.unknownWords.length > TOO_MANY_NEW_WORDS;
  return [
    {
      url: hit.url,
      href: linkTo(hit.url),
      title: hit.title,
      site: siteName(site, t),
      readerPath: path,
      text,
      newWords,
      isHard,
    },
  ];
}

/** Returns the function that words each update of one request. */
export function createViewer(
  glosser: Glosser,
  t: Messages,
  paths: Pick<CardContext, "picturePath" | "linkTo">,
): (results: Results) => Promise<ResultsView> {
  let context: CardContext | undefined;
  return async (all) => {
    const { request, lookup, results, answering, blocked, model, progress, settled } = all;
    const { searched, otherTerms, correction, suggestions, fromSamples, waiting, question } = lookup;
    context ??= { t, mark: createMarker(model, glosser), ...paths, vocabulary: request.vocabulary };
    const own = context;
    const offered = request.page === 1 ? answering.slice(0, MOST_ANSWERS) : [];
    // Its sense depends on the answer, so it waits for one, or for there to be none.
    const hasTerm =
      question.isTerm && request.page === 1 && (offered.length > 0 || progress.matched === progress.pages);
    const [term, answers, cards] = await Promise.all([
      hasTerm ? termOf(question.subject, offered[0], glosser) : null,
      Promise.all(offered.map((result) => answerOf(result, own))),
      Promise.all(results.map((result) => cardOf(result, own))),
    ]);
    return {
      ...{ searched, otherTerms, correction, suggestions, fromSamples, waiting, term, progress, settled },
      cards: withWikimediaDelay(cards, results, t),
      answers: answers.flat(),
      firstRank: results[0]?.rank ?? 1,
      easierPages: results.filter(({ isFurther }) => isFurther).length,
      blocked: blocked.map((result) => ({ ...result, name: siteName(result.site, t) })),
      failures: lookup.providers.flatMap(({ name, problem }) =>
        problem ? providerMessage(name, problem, t) : [],
      ),
      needsContact: lookup.providers.some(({ problem }) => problem === "needs-contact"),
      whyNone: whyNone(all),
      more: lookup.more && (request.page + 1) * request.count <= MAX_DEPTH,
    };
  };
}
