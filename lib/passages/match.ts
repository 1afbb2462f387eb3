// Matches one page's passages to a query. The result is the same for every learner.
import type { CrossEncoder } from "@/lib/inference/cross-encoder";
import { isStopWord } from "@/lib/text/stop-words";
import { wordSet } from "@/lib/text/word-set";
import { termsOf } from "@/lib/vocabulary/search-terms";
import { MAX_PASSAGE_WORDS, type PageSentence } from "./cut";
import type { Question } from "./question";
import { answerScore, definitionScore } from "./score";
import { type Shortlisted, shortlist } from "./shortlist";
import { carriesOn, isUntidy, leansBack, leansForward, pointsAway, startsAfresh } from "./standalone";

/** With fewer words of substance, as in "A virus is a kind of germ.", a definition wants its next sentence. */
const FULL_SUBSTANCE = 8;
const EMPTY_WORDS =
  wordSet(`be have do kind type form sort term word name concept idea thing something particular certain
  special specific use mean refer define describe call know condition especially usually part way process important branch group find`);
const MOST_SENTENCES = 3;

export type PageToMatch = { title: string; prose: string; sentences: PageSentence[] };

/** Whole sentences that follow each other on the page. `lacking` is how many words of substance it is short of. */
export type SentenceRun = { text: string; lemmas: string[]; lacking: number };

export type Match = {
  /** How well it answers, in logits. From 0 up, it does. */
  score: number;
  /** The shortest run that answers, then the same with more of what follows. */
  runs: SentenceRun[];
};

type Span = { first: number; last: number };

/** Best first. Without a cross-encoder, passages are matched by their words and form alone. */
export async function matchPage(
  question: Question,
  { title, prose, sentences }: PageToMatch,
  crossEncoder: CrossEncoder | null,
): Promise<Match[]> {
  const texts = sentences.map(({ start, end }) => prose.slice(start, end));
  const within = ({ first, last }: Span): PageSentence[] => sentences.slice(first, last + 1);
  const textOf = ({ first, last }: Span): string => texts.slice(first, last + 1).join(" ");
  const wordsIn = (span: Span): number => within(span).reduce((sum, { words }) => sum + words, 0);
  const isPassage = (span: Span, mostSentences = MOST_SENTENCES): boolean =>
    span.first >= 0 &&
    span.last < sentences.length &&
    span.last - span.first < mostSentences &&
    wordsIn(span) <= MAX_PASSAGE_WORDS &&
    within(span)
      .slice(1)
      .every(({ follows }) => follows);

  /** Takes in the sentences before, as far as that lets it stand alone, which is worth one more than usual. */
  function withAntecedent(at: number): Span {
    let span = { first: at, last: at };
    while (
      leansBack(texts[span.first] as string) &&
      isPassage({ ...span, first: span.first - 1 }, MOST_SENTENCES + 1)
    )
      span = { ...span, first: span.first - 1 };
    return span;
  }

  const lemmasIn = (span: Span): string[] =>
    within(span).flatMap(({ lemmas }) => (lemmas ? lemmas.split("\t") : []));
  const queryTerms = new Set(termsOf(question.subject));
  function lackingIn(span: Span): number {
    const substance = lemmasIn(span).filter(
      (lemma) => !isStopWord(lemma) && !EMPTY_WORDS.has(lemma) && !queryTerms.has(lemma),
    );
    return question.isTerm ? Math.max(0, FULL_SUBSTANCE - new Set(substance).size) : 0;
  }

  /** The span, then each longer one that stays on the subject and ends well. */
  function explanations(core: Span): Span[] {
    const spans = [core];
    for (let last = core.last + 1; isPassage({ ...core, last }); last++) {
      const text = texts[last] as string;
      const namesTerm = lemmasIn({ first: last, last }).some((lemma) => queryTerms.has(lemma));
      // Only the very next sentence can be trusted to be on the term without naming it.
      const isOnTerm = namesTerm || (last === core.last + 1 && !startsAfresh(text));
      const isNeeded = isOnTerm && lackingIn({ ...core, last: last - 1 }) > 0;
      if (pointsAway(text) || isUntidy(text) || !(isNeeded || carriesOn(text))) break;
      if (!leansForward(text)) spans.push({ ...core, last });
    }
    return spans;
  }

  /** The answer to a question often runs on into the next sentence, or began in the one before. */
  function surroundings(core: Span): Span {
    let span = core;
    for (const [before, after] of [
      [0, 1],
      [1, 0],
      [0, 1],
    ] as const) {
      const wider = { first: span.first - before, last: span.last + after };
      if (isPassage(wider) && !(before && leansBack(texts[wider.first] as string))) span = wider;
    }
    return span;
  }

  async function matchOf(candidate: Shortlisted): Promise<Match> {
    const core = withAntecedent(candidate.at);
    const spans = question.isTerm ? explanations(core) : [surroundings(core)];
    const text = textOf(core);
    // A title names what "he" or "the war" is, but would make any sentence of its page seem to define a term.
    const logit = await crossEncoder?.(
      question.text,
      question.isTerm ? text : `${title}. ${texts[candidate.at]}`,
    );
    const score = question.isTerm
      ? definitionScore(candidate, text, logit)
      : answerScore(candidate, text, logit);
    return {
      score,
      runs: spans.map((span) => ({ text: textOf(span), lemmas: lemmasIn(span), lacking: lackingIn(span) })),
    };
  }

  const matches: Match[] = [];
  for (const candidate of shortlist(question, title, texts)) matches.push(await matchOf(candidate));
  return matches.sort((a, b) => b.score - a.score);
}
