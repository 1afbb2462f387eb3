import { LRUCache } from "lru-cache";
import { type ScannedWord, type Sentence, scanSentences } from "@/lib/text/sentences";
import { lemmaOf, MAX_WORD_LENGTH } from "./lemma";
import { difficultyAt, type Kind, kindOf, lexicon } from "./lexicon";
import { findPhrases } from "./phrases";
import { plainSpelling } from "./spelling";

/**
 * A word or a phrase that counts as vocabulary. `start` and `end` are offsets into the text as it was given.
 * A split phrase, as in "called the game off", is two tokens with one lemma, of which the second `isRest`.
 */
export type Token = { start: number; end: number; lemma: string; isRest?: true };

/** `other` is a number, an identifier or a symbol, which never counts. */
type Shape = "lower" | "capital" | "upper" | "other";

/** What a word's letters say, wherever it stands. `from` and `to` are offsets into the scanned word. */
type Piece = { from: number; to: number; lemma: string; shape: Shape; kind: Kind | undefined };

const TITLE_LEAVES_LOWER = new Set(
  "a the and or but nor of in on at to for by as with from into about over be via per".split(" "),
);
const ENGLISH_ENDING =
  /.{3}(tion|sion|ity|ness|ment|ism|ology|sis|oid|ase|cyte|plast|ize|ous|ive|able|ical|ally)$/;
/** Words easier than this, such as "the" and "when", start sentences far more often than they start names. */
const EVERYDAY = -2.2;

/** The words that count towards coverage, in order: no names, numbers, addresses, code or formulas. */
export function tokenize(text: string): Token[] {
  return tokensOf(scanSentences(text));
}

/** Texts share most of their words. */
const piecesByWord = new LRUCache<string, Piece[]>({ max: 30_000, memoMethod: (word) => analyse(word) });

export function tokensOf(sentences: Sentence[]): Token[] {
  const analysed = new Map<string, Piece[]>();
  const piecesOf = ({ text }: ScannedWord): Piece[] => {
    const known = analysed.get(text);
    if (known) return known;
    // A copy, because a slice of a string keeps the whole text in memory.
    const pieces = piecesByWord.get(text) ?? piecesByWord.memo(structuredClone(text));
    analysed.set(text, pieces);
    return pieces;
  };
  const read = sentences.map(({ words, finished }) => {
    const pieces = words.map(piecesOf);
    return { words, pieces, isHeading: capitalsMeanNothing(pieces, finished) };
  });

  // How the rest of the text writes a word tells "Bush said" from "Thylakoids are".
  const inLowerCase = new Set(
    [...analysed.values()].flat().flatMap((it) => (it.shape === "lower" ? it.lemma : [])),
  );
  const asName = new Set<string>();
  for (const { words, pieces, isHeading } of read) {
    words.forEach(({ opens }, index) => {
      const first = pieces[index]?.[0];
      if (first?.shape === "capital" && !opens && !isHeading) asName.add(first.lemma);
    });
  }
  const isOrdinary = ({ lemma, kind }: Piece): boolean => {
    if (inLowerCase.has(lemma)) return kind !== "name" || !asName.has(lemma);
    if (asName.has(lemma)) return isEveryday(lemma);
    return kind === "word" || (kind !== "name" && ENGLISH_ENDING.test(lemma));
  };

  return read.flatMap(({ words, pieces, isHeading }) => {
    const tokens: Token[] = [];
    words.forEach(({ start, opens }, index) => {
      const next = words[index + 1]?.adjoins ? pieces[index + 1]?.[0] : undefined;
      for (const piece of pieces[index] ?? []) {
        const { lemma, shape, kind } = piece;
        let counts = shape === "lower" || (shape !== "other" && (lemma === "i" || kind === "capitalised"));
        if (!counts && shape === "upper") {
          // Among ordinary words, a short one in capitals is an acronym: "US", "IT".
          counts = kind === "word" && (isHeading || piece.to - piece.from > 2 || next?.shape === "upper");
        } else if (!counts && shape === "capital" && (opens || isHeading)) {
          const startsName =
            !isHeading && next?.shape === "capital" && next.kind !== "capitalised" && next.lemma !== "i";
          counts = isOrdinary(piece) && (!startsName || mayPrecedeName(lemma));
        }
        if (counts) tokens.push({ start: start + piece.from, end: start + piece.to, lemma });
      }
    });
    return withPhrases(words, tokens);
  });
}

/** Each phrase of a sentence takes the place of its words. */
function withPhrases(words: ScannedWord[], tokens: Token[]): Token[] {
  const wordAt = (at: number): ScannedWord => words[at] as ScannedWord;
  let counted: Set<number> | undefined;
  const mayBelong = (at: number): boolean => {
    counted ??= new Set(tokens.map(({ start }) => start));
    return /^[a-z]/.test(wordAt(at).text) || counted.has(wordAt(at).start);
  };
  const phrases = findPhrases(words, mayBelong).flatMap(({ lemma, parts }) =>
    parts.map(
      ([from, to], part): Token => ({
        lemma,
        ...(part > 0 && { isRest: true }),
        start: wordAt(from).start,
        end: wordAt(to).start + wordAt(to).text.length,
      }),
    ),
  );
  return phrases.length > 0 ? outermost([...phrases, ...tokens]) : tokens;
}

/** The tokens in order, without those that lie inside another. Of two at one place, the first is kept. */
export function outermost(tokens: Token[]): Token[] {
  let end = 0;
  return tokens
    .toSorted((a, b) => a.start - b.start || b.end - a.end)
    .filter((token) => {
      if (token.start < end) return false;
      end = token.end;
      return true;
    });
}

function isEveryday(lemma: string): boolean {
  const row = lexicon().rows.get(lemma);
  return row !== undefined && difficultyAt(row) < EVERYDAY;
}

/** "When Darwin sailed" and "Although Darwin sailed" start with a word; "Bill Gates" and "New York" do not. */
function mayPrecedeName(lemma: string): boolean {
  if (/^(new|great|white|north|south|east|west|long|big|little|high|world|general|mark)$/.test(lemma))
    return false;
  return (
    isEveryday(lemma) ||
    /^(although|unlike|despite|whereas|unless|among|meanwhile|yesterday|.{4,}ly)$/.test(lemma)
  );
}

/** True of Title Case and of ALL CAPS. */
function capitalsMeanNothing(words: Piece[][], finished: boolean): boolean {
  const firsts = words.flatMap(([first]) => (first && first.shape !== "other" ? [first] : []));
  if (firsts.some(({ shape, lemma }) => shape === "lower" && !TITLE_LEAVES_LOWER.has(lemma))) return false;
  if (firsts.every(({ shape, to, from }) => shape === "upper" || to - from === 1)) return true;
  // "He is Bill Gates." has the capitals of a title. "What Is Light?" has one that only a title would have.
  return !finished || firsts.slice(1).some(({ shape, lemma }) => shape === "capital" && isEveryday(lemma));
}

/** A hyphenated word is one piece if it is listed, as "brother-in-law" and "co-operate" are. */
function analyse(text: string): Piece[] {
  const parts = [...text.matchAll(/[^-‐‑－]+/g)];
  if (parts.length > 1 && !/\d/.test(text)) {
    const lemma = lemmaOf(text);
    const kind = kindOf(lemma);
    const shape = shapeOf(parts[0]?.[0] ?? "");
    if (kind === "word") return [{ from: 0, to: text.length, lemma, shape, kind }];
  }
  return parts.map(({ 0: part, index }) => {
    const lemma = lemmaOf(part);
    const kind = kindOf(lemma);
    const isSymbol = kind === "symbol" || (!kind && (lemma.length < 3 || !/[aeiouy]/.test(lemma)));
    const isPrefix =
      index + part.length < text.length && /^(non|pre|anti|multi|semi|sub|inter|neo|mid)$/.test(lemma);
    const isWord =
      !isSymbol && !isPrefix && lemma.length <= MAX_WORD_LENGTH && /^[a-z'-]+$/.test(plainSpelling(part));
    return { from: index, to: index + part.length, lemma, shape: isWord ? shapeOf(part) : "other", kind };
  });
}

function shapeOf(word: string): Shape {
  const letters = word.normalize("NFKC").replace(/[^\p{Lu}\p{Ll}]/gu, "");
  if (/^\p{Ll}+$/u.test(letters)) return "lower";
  if (/^\p{Lu}\p{Ll}*$/u.test(letters)) return "capital";
  return /^\p{Lu}+$/u.test(letters) ? "upper" : "other";
}
