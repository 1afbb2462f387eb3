// English terms for a query in another language. A search is run on the first, so in doubt there are none.
import { once } from "@/lib/once";
import { isStopWord } from "@/lib/text/stop-words";
import { wordSet } from "@/lib/text/word-set";
import { lemmaOf } from "@/lib/vocabulary/lemma";
import { plainSpelling } from "@/lib/vocabulary/spelling";
import { FUNCTION_WORDS } from "../function-words";
import { languageOfTag, WRITTEN_LANGUAGES } from "../languages";
import { mendSpelling } from "../spelling/mend";
import { usageOf } from "../spelling/words";
import { sensesOf } from "../wordnet";
import { meaningsOf } from "../written";
import { HEAD_FIRST, linkOf, questionsIn } from "./grammar";
import { accentsOf, keyOf, matchesOf, type TermMatch, WRITTEN_SCORE } from "./term-index";

const MOST_TERMS = 5;
const LONGEST_QUERY = 80;
const MOST_PIECES = 4;
/** In words, or in letters where there are no spaces. */
const LONGEST_PIECE = 20;
/** For a word of the learner's own language, over the same spelling in another. */
const FOR_OWN = 25;
/** A word is sure when its best term leads the next by this much. */
const CLEAR_LEAD = 3;
/** On the Zipf scale. */
const RARE_IN_ENGLISH = 3;
const PERSONAL_NAME = /^\p{Lu}\p{Ll}+( (\p{Ll}{2,3} )?\p{Lu}\p{Ll}+)+$/u;
const MARKS_OF_CODE = /[_=<>{}[\]()/\\@#$%&*+|~^`:;"]|\w\.\w|[a-z][A-Z]/;
const OTHER_SCRIPT = /(?!\p{sc=Latin})\p{L}/u;
/** Scripts that leave no spaces between words, or join small words to others. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Hangul}]/u;
const HAS_PLURALS = wordSet("es pt fr de");
const PLURALS = [/(?<!r)s$|(?<=eur)s$/, /es$/, /(?<=e)n$/, /en$/, /(?<=\p{L}{2}[^r])e?s\b/gu];

const isTerm = (words: string): boolean => sensesOf(words).length > 0 || meaningsOf(words).length > 0;

const singularOf = (word: string): string => word.replace(/(?<=.{6})s$/, "");

const isInDictionary = (word: string): boolean =>
  FUNCTION_WORDS.has(word) || isStopWord(word) || [word, lemmaOf(word), singularOf(word)].some(isTerm);

const isPhrase = (text: string): boolean => /[^\p{L}']/u.test(text) && isTerm(plainSpelling(text));

/** "pain" is English whatever the learner's language. "pâte" is not, though "pate" is. */
function isEnglish(text: string): boolean {
  if (OTHER_SCRIPT.test(text)) return false;
  const words = text.match(/[\p{L}']+/gu) ?? [];
  // A technical word such as "autotroph" is too rare to have been counted.
  const isWord = (word: string): boolean =>
    (usageOf(word.replace(/'s$/, ""))?.isRight ?? !accentsOf(word)) && isInDictionary(word);
  return words.every(isWord) || isPhrase(text);
}

/** Matches for the text as it stands, or else as a plural. Accents that were typed must be right. */
function lookUp(text: string): TermMatch[] {
  const forms =
    OTHER_SCRIPT.test(text) || text.length < 6 ? [] : PLURALS.map((ending) => text.replace(ending, ""));
  for (const form of new Set([text, ...forms])) {
    const accents = accentsOf(form);
    const all = matchesOf(form);
    const exact = all.filter(({ accented }) => accented === accents);
    const matches = accents
      ? exact
      : all.map((match) => ({ ...match, score: match.score - (match.accented ? 4 : 0) }));
    if (form === text && matches.length > 0) return matches;
    // A name or a slip can look like a plural by chance, so only a written term counts.
    const sure = matches.filter(
      ({ score, looksEnglish, language }) =>
        score >= WRITTEN_SCORE && !looksEnglish && HAS_PLURALS.has(language),
    );
    if (sure.length > 0) return sure;
  }
  return [];
}

function ranked(matches: TermMatch[], own: string): TermMatch[] {
  const worth = ({ score, language }: TermMatch): number => score + (language === own ? FOR_OWN : 0);
  return matches
    .toSorted((a, b) => worth(b) - worth(a))
    .filter(
      ({ term }, at, all) => all.findIndex((other) => other.term.toLowerCase() === term.toLowerCase()) === at,
    );
}

/** `language` is the learner's, or that of the question around the text. */
function wholeTerms(text: string, language: string): string[] {
  const hasOwnScript = OTHER_SCRIPT.test(text);
  const isSlip = once(() => usageOf(text) !== null && mendSpelling(text) !== null);
  const matches = lookUp(text).filter((match) => {
    if (hasOwnScript || match.language === language) return true;
    if (match.language === "vi" && !text.includes(" ") && !accentsOf(text)) return false;
    // Among a dozen languages, almost any short string is some rare word.
    const isLikely = match.score >= WRITTEN_SCORE ? text.length > 3 : text.length > 7;
    return isLikely && !match.looksEnglish && WRITTEN_LANGUAGES.includes(match.language) && !isSlip();
  });
  const best = ranked(matches, language);
  return best.filter((match) => match.language === best[0]?.language).map(({ term }) => term);
}

/** WordNet has "agua", a toad, but to a reader of Spanish it is water. */
const hidesOwnWord = (text: string, own: string): boolean =>
  own !== "en" &&
  text.split(" ").some((word) => (usageOf(word)?.zipf ?? 0) < RARE_IN_ENGLISH) &&
  meaningsOf(text).length === 0 &&
  !isPhrase(text) &&
  lookUp(text).some((match) => match.language === own && match.score >= WRITTEN_SCORE && !match.looksEnglish);

/** A run of the query: a link word, or something with English terms. */
type Piece = { link: ReturnType<typeof linkOf>; terms: string[]; isSure: boolean; isForeign: boolean };

function pieceOf(text: string, language: string, find: (text: string) => TermMatch[]): Piece | null {
  const link = linkOf(text, language);
  if (link) return { link, terms: [], isSure: true, isForeign: false };
  const matches = ranked(
    find(text).filter((match) => match.language === language),
    language,
  );
  const [first, second] = matches;
  // "DNA" or "1945" in a Japanese query stays as it is.
  if (!first)
    return /^\d+$/.test(text) || (/^[a-z\d]+$/.test(text) && /^(ja|zh|ko|th|ar|ru)$/.test(language))
      ? { link, terms: [text], isSure: true, isForeign: false }
      : null;
  // One character is most often part of a word that the index lacks.
  const isSure =
    keyOf(text).length > 1 &&
    (first.score >= WRITTEN_SCORE || keyOf(text).length > 2) &&
    first.score - (second?.score ?? 0) >= CLEAR_LEAD;
  const isForeign = !first.looksEnglish && !isEnglish(text);
  return { link, terms: matches.slice(0, 3).map(({ term }) => term), isSure, isForeign };
}

/** The ways to cut the query into at most `most` pieces, those with long first pieces first. */
function* cutsOf(units: string[], most: number, piece: (text: string) => Piece | null): Generator<Piece[]> {
  if (units.length === 0) yield [];
  for (let length = Math.min(units.length, LONGEST_PIECE); length > 0; length--) {
    const first = piece(units.slice(0, length).join("").trim());
    const left = most - (first?.link ? 0.5 : 1);
    if (!first || left < 0) continue;
    for (const rest of cutsOf(units.slice(length), left, piece)) yield [first, ...rest];
  }
}

function joined(pieces: Piece[], language: string): string | null {
  const words = pieces.filter(({ link }) => !link);
  const isHeadFirst = HEAD_FIRST.has(language);
  // Two unsure words are sure together when they make a term: 機会 and 費用.
  const [first, second, third] = isHeadFirst ? words.toReversed() : words;
  const pairs = third
    ? []
    : (first?.terms ?? []).flatMap((a) => (second?.terms ?? []).map((b) => `${a} ${b}`));
  const term = pieces.some(({ link }) => link === "and") ? undefined : pairs.find(isTerm);
  if (term) return term;
  const isOpen = [pieces[0], pieces.at(-1)].some((piece) => piece?.link === "and" || piece?.link === "of");
  if (isOpen || !words.every(({ isSure }) => isSure)) return null;

  const groups: string[][] = [[]];
  for (const { link, terms } of pieces) {
    if (link === "and" || (link === "of" && (isHeadFirst || language === "de"))) groups.push([link], []);
    else if (!link) groups.at(-1)?.push(terms[0] as string);
  }
  return groups.flatMap((group) => (isHeadFirst ? group.toReversed() : group)).join(" ");
}

function wordByWord(text: string, own: string): string[] {
  const hasOwnScript = OTHER_SCRIPT.test(text);
  const units =
    text.match(UNSPACED.test(text) ? /[a-z\d]+\s*|\S\p{M}*\s*/gu : /(?<=^| )و(?=ال)|[^\s']+'?\s*/gu) ?? [];
  const found = new Map<string, TermMatch[]>();
  const find = (run: string): TermMatch[] => found.get(run) ?? found.set(run, lookUp(run)).get(run) ?? [];
  // Without its accents, almost any syllable is a Vietnamese word.
  const others = [...WRITTEN_LANGUAGES, "ru"].filter((language) => language !== "vi" || accentsOf(text));
  const readings = [...new Set([own, ...others])].flatMap((language) => {
    const pieces = new Map<string, Piece | null>();
    const piece = (run: string): Piece | null =>
      pieces.has(run)
        ? (pieces.get(run) ?? null)
        : (pieces.set(run, pieceOf(run, language, find)).get(run) ?? null);
    // Only the cuts into fewest pieces are tried: a finer one would break up a word that is merely unsure.
    const cuts = [...cutsOf(units, MOST_PIECES, piece)].sort((a, b) => a.length - b.length);
    return cuts
      .filter((cut) => cut.length === cuts[0]?.length)
      .flatMap((cut) => {
        const foreign = cut.filter(({ isForeign }) => isForeign).length;
        const hasLink = cut.some(({ link }) => link);
        // Two words of a name, or two slips, are often words of some language.
        const isForeign = foreign >= (hasOwnScript || hasLink || language === own ? 1 : 2);
        const english = isForeign && cut.length > 1 && joined(cut, language);
        return english ? { english, length: cut.length } : [];
      });
  });
  return readings
    .sort((a, b) => a.length - b.length)
    .slice(0, 1)
    .map(({ english }) => english);
}

/** Best first. `learnersLanguage` decides between languages that spell a word alike. */
export function englishTermsFor(query: string, learnersLanguage: string): string[] {
  if (query.length > LONGEST_QUERY || MARKS_OF_CODE.test(query)) return [];
  const text = query
    .normalize("NFKC")
    .toLowerCase()
    .replaceAll("’", "'")
    .replace(/[\s¿¡?!؟,.。、「」]+/g, " ")
    .trim();
  const own = languageOfTag(learnersLanguage);
  if (isEnglish(text)) return hidesOwnWord(text, own) ? wholeTerms(text, own) : [];
  if (/^[ぁ-ー]$/.test(text)) return [];
  // "café" and "résumé" are English to all but the French.
  const isBorrowed = isEnglish(plainSpelling(text));
  if (isBorrowed && !lookUp(text).some(({ language }) => language === own)) return [];

  const questions = questionsIn(text);
  const readings = [{ subject: text, language: own }, ...questions];
  const mayBeName = questions.length === 0 && PERSONAL_NAME.test(query.trim()) && !query.includes(" und ");
  for (const translate of mayBeName ? [wholeTerms] : [wholeTerms, wordByWord]) {
    for (const reading of translate === wholeTerms ? readings : readings.toReversed()) {
      const terms = translate(reading.subject, reading.language);
      const isAsTyped = [text, singularOf(text)].map(keyOf).includes(keyOf(terms[0] ?? ""));
      if (terms.length > 0) return isAsTyped && !accentsOf(text) ? [] : terms.slice(0, MOST_TERMS);
    }
  }
  // "¿Qué es el big bang?" asks about something that is English already.
  return questions
    .flatMap(({ subject }) => (/^[a-z][a-z\d -]+$/.test(subject) && isEnglish(subject) ? subject : []))
    .slice(0, 1);
}
