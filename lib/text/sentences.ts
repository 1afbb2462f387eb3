// Finds the words and sentences of a text by their shape. Which of the words count is decided by the vocabulary's tokeniser.
// The browser imports this file, so it must not import anything from Node.

export type ScannedWord = {
  start: number;
  text: string;
  /** A capital here may be only the start of a sentence, of a quotation, or of what follows a colon. */
  opens: boolean;
  /** It follows the last word with nothing but space between. */
  adjoins: boolean;
};

/** `length` counts names and numbers too. A sentence that is not `finished` is a heading, a label or a list item. */
export type Sentence = {
  start: number;
  end: number;
  words: ScannedWord[];
  length: number;
  finished: boolean;
};

// U+FEFF is a space to `\s`, but a learner sees nothing there.
const CHUNK = /[\n\r\u2028\u2029]|[^\s—―…、。「」]+(?:\ufeff[^\s—―…、。「」]*)*/g;
const LINE_BREAK = /^[\n\r\u2028\u2029]/;
const PLAIN_WORD = /^[A-Za-z]+$/;
const LIST_MARK = /^\(?([a-z]|\d+)\)$/;
const PART = String.raw`[\p{Script=Latin}\p{Nd}][\p{Script=Latin}\p{Nd}\p{M}\p{Cf}]*`;
const WORD = new RegExp(String.raw`${PART}(?:[-‐‑－'’‘ʼ´\x60＇]${PART})*`, "gu");
/** No word is this long, even with its punctuation. Longer runs are data. */
const MAX_CHUNK = 200;

const CODE = new RegExp(
  [
    String.raw`[=\\{}^]|::|->|=>|</?\w|\w[@_*+<>|~$]\w|\w\(\)`,
    // An address, a file name, a path or an abbreviation with dots
    String.raw`://|[a-z\d]\.[a-z]|^\W*[A-Z]\.[A-Z]|^[(~.]*/\w|^\W*\.[a-z]`,
    // An option, a variable, a tag or a handle
    String.raw`^\(?(--?|[$#@_])[a-z]`,
    // A call or an index, but not "word(s)" or "word[1]"
    String.raw`[a-z]\((?!e?s\))\S*\)|[a-z]\[[a-z]\]`,
    // Dotted names such as System.Console.Write
    String.raw`\w\.[A-Z]\w*[.(]\w`,
  ].join("|"),
);
/** A footnote's number may follow the stop. */
const ENDS_SENTENCE = /[.!?]["'’”»)\]*]*(\[\w+\])*$|[a-z]{2}[.!?]\d{1,2}$/;
const ABBREVIATION =
  /^\W*(Mr|Mrs|Ms|Dr|Prof|St|Mt|Gen|Sen|Rev|Jr|Sr|vs?|cf|al|[Ff]ig|approx|[A-HJ-Z]|([A-Za-z]\.)+[A-Za-z])\.$/;
/** Shows that an abbreviation also ended its sentence. */
const COMMON_OPENING = /^\s+(The|Th(is|at|ese|ey|ere)|It|In|If|For|But|We|You|She|He|What|When)\s/;
const OPENING_MARK = /[.!?:"“‘'«([•|*>]/;

export function scanSentences(text: string): Sentence[] {
  const sentences: Sentence[] = [];
  const blank = (): Sentence => ({ start: -1, end: -1, words: [], length: 0, finished: false });
  let sentence = blank();
  let opens = true;
  let adjoins = false;

  const endSentence = (finished: boolean): void => {
    if (sentence.length > 0) sentences.push({ ...sentence, finished });
    sentence = blank();
    opens = true;
    adjoins = false;
  };
  const addWord = (start: number, word: string): void => {
    sentence.words.push({ start, text: word, opens, adjoins });
    sentence.length++;
    opens = false;
    adjoins = true;
  };
  const passMarks = (marks: string): void => {
    if (marks) adjoins = false;
    if (OPENING_MARK.test(marks)) opens = true;
  };

  for (const { 0: chunk, index } of text.matchAll(CHUNK)) {
    if (LINE_BREAK.test(chunk)) {
      endSentence(false);
      continue;
    }
    if (sentence.start < 0) sentence.start = index;
    sentence.end = index + chunk.length;
    if (chunk.length > MAX_CHUNK) adjoins = false;
    else if (PLAIN_WORD.test(chunk)) addWord(index, chunk);
    else if (LIST_MARK.test(chunk)) passMarks("•");
    else {
      const plain = chunk.normalize("NFKC").replace(/\p{Cf}/gu, "");
      const isAbbreviation = ABBREVIATION.test(plain);
      if (isAbbreviation || CODE.test(plain)) {
        sentence.length++;
        opens = false;
        adjoins = false;
      } else {
        let end = 0;
        for (const { 0: word, index: at } of chunk.matchAll(WORD)) {
          passMarks(chunk.slice(end, at));
          addWord(index + at, word);
          end = at + word.length;
        }
        // A closing quotation mark opens nothing.
        passMarks(end > 0 ? chunk.slice(end).replace(/["']/g, ",") : chunk);
      }
      const after = text.slice(index + chunk.length, index + chunk.length + 8);
      if (isAbbreviation ? COMMON_OPENING.test(after) : ENDS_SENTENCE.test(plain)) endSentence(true);
    }
  }
  endSentence(false);
  return sentences;
}

/** The finished sentences of a text, as written. Headings, labels and list items are left out. */
export const splitSentences = (text: string): string[] =>
  scanSentences(text).flatMap(({ start, end, finished }) => (finished ? text.slice(start, end) : []));
