// Tells a word of another language from the English one that is spelt like it: "das", "du pain", "le chat".
import { isBare, type Occurrence } from "@/lib/text/occurrence";
import { isStopWord } from "@/lib/text/stop-words";
import { wordSet } from "@/lib/text/word-set";

/** The small words of French, Spanish, Portuguese, Italian, German and Dutch that English hardly uses. */
const FOREIGN =
  wordSet(`de des du le la les un une et est au aux avec dans sur qui que ne pas je nous vous el los las
  del una por para muy es da das dos em não uma il di della delle degli dei nel che gli der dem ein eine einen und ist
  von mit zu zum zur im auf für nicht ich het een`);
/** These are as common in those languages, so they do not show that English has begun again. */
const SHARED = wordSet("a an am as do i in me no on per so was");
const REACH = 5;
/** A word, here in angle brackets, that its neighbours show to be no English one. */
const NOT_ENGLISH = [
  // A word's origin: from Greek "autos".
  /\b(Greek|Latin|French|German|Italian|Spanish|Arabic|Sanskrit|Dutch)( word|,|:)? ["“‘']⟨/,
  // Part of a name: van der Waals, Lancelot "Capability" Brown.
  /⟨van⟩ (de[nr]? |\p{Lu})|\p{Lu}\p{Ll}+ ["“‘']⟨\p{Lu}\p{Ll}+⟩["”’'] \p{Lu}/u,
  // Text that was printed with ligatures comes apart at them: "dif fi cult", "diffi cult".
  /(\bf?f[il]|ffi|ifi) ⟨|⟩ f?f[il] /,
];
const NEIGHBOURS = 24;

/** "LA" and "DES" are acronyms. */
const isForeignWord = (word: string): boolean =>
  FOREIGN.has(word.toLowerCase()) && word !== word.toUpperCase();
const isEnglishWord = (word: string): boolean =>
  isStopWord(word.toLowerCase()) && !SHARED.has(word.toLowerCase());

/** The nearest words, up to the first that is plainly English. */
function stretchOf(words: string[]): string[] {
  const english = words.findIndex(isEnglishWord);
  return words.slice(0, Math.min(REACH, english < 0 ? REACH : english));
}

export function isForeign(word: Occurrence): boolean {
  const { sentence, start, end } = word;
  if (isBare(word)) return false;
  if (isForeignWord(sentence.slice(start, end))) return true;
  const around = `${sentence.slice(Math.max(0, start - NEIGHBOURS), start)}⟨${sentence.slice(start, end)}⟩${sentence.slice(end, end + NEIGHBOURS)}`;
  if (NOT_ENGLISH.some((pattern) => pattern.test(around))) return true;
  // Punctuation ends a stretch too.
  const piecesOf = (text: string | undefined): string[] => text?.match(/\S+/g) ?? [];
  const before = stretchOf(
    piecesOf(
      sentence
        .slice(0, start)
        .split(/[^\p{L}\s'’-]/u)
        .at(-1),
    ).reverse(),
  );
  const after = stretchOf(piecesOf(sentence.slice(end).split(/[^\p{L}\s'’-]/u)[0]));
  const [ahead, behind] = [before.filter(isForeignWord).length, after.filter(isForeignWord).length];
  // One foreign word further off is a name or a loan: "Rio de Janeiro hosts", "a de facto standard".
  return isForeignWord(before[0] ?? "") || (ahead > 0 && behind > 0) || ahead + behind > 2;
}
