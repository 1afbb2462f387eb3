// A short way through a long page: for each of its main sections, the passages that could stand for it.
import type { CrossEncoder } from "@/lib/inference/cross-encoder";
import type { PageText } from "@/lib/page/types";
import { scanSentences } from "@/lib/text/sentences";
import { isStopWord } from "@/lib/text/stop-words";
import { tokensOf } from "@/lib/vocabulary/tokens";
import { cutSentences, MAX_PASSAGE_WORDS, type PageSentence } from "./cut";
import { type Match, matchPage, type PageToMatch } from "./match";
import { type Question, questionOf } from "./question";
import { isUntidy, leansBack, leansForward } from "./standalone";

const MOST_SECTIONS = 8;
const STRETCHES = 6;
/** With fewer words in whole sentences, a section is a list or a stub. */
const FEWEST_WORDS = 60;
/** A section's opening is taken until it has about this many words. */
const OPENING_WORDS = 30;
const END_MATTER =
  /^[\d. ]*(references?|notes?|footnotes|citations|sources|bibliography|see also|related pages|other websites|external links|further reading|glossary|acknowledge?ments|.*\b(questions?|exercises|problems))\W*$/i;

type Lines = Pick<PageText, "text" | "prose">;

/** `heading` is null for the page's opening, and in a text that has none. */
export type KeySection = { heading: string | null; question: Question; matches: Match[] };

/** The lines under each heading, by its place in `headings` plus one. The opening is at 0. */
function underHeadings(text: string, headings: string[]): string[] {
  const sections: string[][] = [[], ...headings.map(() => [])];
  let at = 0;
  for (const line of text.split("\n")) {
    const next = headings.indexOf(line, at);
    // One heading may be missing, but a later one's words may also be a line of a list.
    if (next === at || next === at + 1) at = next + 1;
    else sections[at]?.push(line);
  }
  return sections.map((lines) => lines.join("\n"));
}

/** A text with no headings is cut between its paragraphs, into stretches of about one length. */
function stretchesOf(prose: string): string[] {
  const stretches: string[] = [];
  let passed = 0;
  for (const line of prose.split("\n")) {
    const at = Math.floor((passed / (prose.length + 1)) * STRETCHES);
    stretches[at] = `${stretches[at] ?? ""}${line}\n`;
    passed += line.length + 1;
  }
  return stretches;
}

const lemmasOf = ({ lemmas }: PageSentence): string[] => lemmas.split("\t").filter(Boolean);

/** How much a sentence uses the words that these sentences keep coming back to. */
function centralityAmong(sentences: PageSentence[]): (sentence: PageSentence) => number {
  const counts = new Map<string, number>();
  for (const lemma of sentences.flatMap(lemmasOf))
    if (!isStopWord(lemma)) counts.set(lemma, (counts.get(lemma) ?? 0) + 1);
  return (sentence) =>
    [...new Set(lemmasOf(sentence))].reduce((sum, lemma) => sum + Math.log(counts.get(lemma) ?? 1), 0) /
    (sentence.words + OPENING_WORDS);
}

/** Writers open a section with what it is about. A stretch starts anywhere, so there the most central paragraph is taken. */
function openingOf({ prose, sentences }: PageToMatch, isStretch: boolean): Match[] {
  const texts = sentences.map(({ start, end }) => prose.slice(start, end));
  const standing = [...texts.keys()].filter((at) => {
    const text = texts[at] as string;
    return !leansBack(text) && !isUntidy(text) && !text.endsWith("?");
  });
  // A caption or a list's item seldom has a second sentence.
  const opening = standing.filter((at) => !sentences[at]?.follows && sentences[at + 1]?.follows);
  const centrality = centralityAmong(sentences);
  if (isStretch)
    opening.sort(
      (a, b) => centrality(sentences[b] as PageSentence) - centrality(sentences[a] as PageSentence),
    );
  const first = (isStretch ? opening[0] : undefined) ?? standing[0] ?? -1;
  let [end, words] = [first, 0];
  for (let next = sentences[end]; next; next = sentences[++end]) {
    const isWanted = words < OPENING_WORDS || leansForward(texts[end - 1] as string);
    const fits = next.follows && words + next.words <= MAX_PASSAGE_WORDS && !isUntidy(texts[end] as string);
    if (end > first && !(isWanted && fits)) break;
    words += next.words;
  }
  const lemmas = sentences.slice(first, end).flatMap(lemmasOf);
  return first < 0
    ? []
    : [{ score: 0, runs: [{ text: texts.slice(first, end).join(" "), lemmas, lacking: 0 }] }];
}

/** The opening and the longest sections, in order. One that explains the term in its heading is shown by that. */
export async function keySections(
  title: string,
  lines: Lines,
  headings: string[],
  crossEncoder: CrossEncoder | null,
): Promise<KeySection[]> {
  const texts = underHeadings(lines.text, headings);
  const sections = (
    headings.length > 0 ? underHeadings(lines.prose, headings) : stretchesOf(lines.prose)
  ).flatMap((prose, at) => {
    const heading = headings[at - 1] ?? null;
    if (heading && END_MATTER.test(heading)) return [];
    const scanned = scanSentences(prose);
    const sentences = cutSentences({ text: texts[at] ?? lines.text, prose }, scanned, tokensOf(scanned));
    const words = sentences.reduce((sum, sentence) => sum + sentence.words, 0);
    const weight = at === 0 && words > 0 ? Infinity : words;
    return weight < FEWEST_WORDS ? [] : { heading, page: { title, prose, sentences }, weight };
  });
  const kept = sections.toSorted((a, b) => b.weight - a.weight).slice(0, MOST_SECTIONS);

  const found: KeySection[] = [];
  for (const { heading, page } of sections.filter((section) => kept.includes(section))) {
    const question = questionOf((heading ?? title).replace(/^[\d.]+\s/, ""));
    // Only the first of the stretches is about the title.
    const isStretch = !heading && found.length > 0;
    const matches = question.isTerm && !isStretch ? await matchPage(question, page, crossEncoder) : [];
    const explaining = matches.filter(({ score }) => score >= 0);
    found.push({
      heading,
      question,
      matches: explaining.length > 0 ? explaining : openingOf(page, isStretch),
    });
  }
  return found;
}
