// Signs that a sentence cannot be understood away from its page.

const LEANS_BACK =
  /^\W*(it|its|they|their|them|he|she|his|her|this|that|these|those|such|both|each of|other|others|another|the (other|latter|former|second|third|same|rest)|one (such|of these)|however|moreover|furthermore|further|therefore|hence|thus|consequently|nevertheless|nonetheless|meanwhile|similarly|likewise|conversely|alternatively|additionally|finally|second(ly)?,|third(ly)?,|next,|again|but|and|or|so|yet|also|then|here|instead|as a result|as such|in (contrast|addition|other words|this|these|that|such|turn|fact|both)|by contrast|on the other hand|for (example|instance|this)|(because of|after|despite|with|from|at|of|by) (this|that|these))\b/i;
/** "Plants do not." */
const ELLIPTICAL = /^[^.!?]{0,30}\b(do|does|did|is|are|can|will)( not|n['’]t|not)?( too| either)?[.!]( |$)/;
const CONNECTIVE_INSIDE =
  /^[^.]{0,60}, (however|therefore|then|on the other hand|in contrast|by contrast|too),/i;
const POINTS_AWAY =
  /\b(as (you|we) (have |will |['’]ve |['’]ll )?(learn|see|saw|read|know|discuss|note|mention|recall)|as (mentioned|noted|discussed|described|stated|explained)|(recall|remember|note|notice) that|recall from|(this|the (next|previous|last|following)) (chapter|section|module|lesson|article|page|unit|book|feature)|(see|described|listed|discussed|mentioned) (above|below|earlier|later|here)|the following|as follows|click)|^\W*(the )?(figure|diagram|table|graph) /i;
const NAMES_FIGURE =
  /\b(figure|fig\.|table|example|equation) \d|\b(as shown|shown (above|below|here)|in the (figure|diagram))|\[\s*link\s*\]/i;
/** Notation, other alphabets, and what is left where a formula or a pronunciation was taken out. */
const GARBLED = /[=^_{}\\|<>]|\(formula\)|\(\s*[;,)]|\s[,.](\s|$)|^\(|[\p{Script=Greek}ˈ]\p{L}/u;

/** It, or the first of several, needs the sentence before it. */
export const leansBack = (sentence: string): boolean =>
  LEANS_BACK.test(sentence) || CONNECTIVE_INSIDE.test(sentence) || ELLIPTICAL.test(sentence);

/** It speaks of something that the passage cannot bring along. A reference in brackets can be read past. */
export const pointsAway = (sentence: string): boolean =>
  POINTS_AWAY.test(sentence.replace(/\([^()]*\)/g, ""));

/** It can be understood, but has something in it to stumble over. */
export const isUntidy = (sentence: string): boolean =>
  GARBLED.test(sentence) ||
  NAMES_FIGURE.test(sentence) ||
  POINTS_AWAY.test(sentence) ||
  !/^\W*[\p{Lu}\p{N}]|^\p{Ll}\p{Lu}/u.test(sentence);

/** It promises what comes next, so a passage must not end on it. */
export const leansForward = (sentence: string): boolean =>
  /\?\W*$|\b(there (are|is|were)|has|have|into|in) (\w+ )?(two|three|four|five|six|several|many|different) (\w+ ){0,2}(types|kinds|ways|forms|parts|steps|stages|reasons|groups|classes|categories)\b[^:,]*$/i.test(
    sentence,
  );

/** It goes on about the subject of the sentence before it. */
export const carriesOn = (sentence: string): boolean =>
  /^(it|its|they|their|this|these|in it|for (example|instance)|in other words|that is|put simply)\b/i.test(
    sentence,
  );

/** It turns to another thing, or to the history of the word. */
export const startsAfresh = (sentence: string): boolean =>
  /^(an? ([\w-]+ ){1,3}(is|means|refers)|the (word|term|name)|in contrast|on the other hand)\b/i.test(
    sentence,
  );

/** It only needs the sentence before it to say "but" or "so" to. */
export const onlyLinksBack = (sentence: string): boolean =>
  /^(thus|also|so|but|however|therefore|similarly|finally|for (example|instance)|(in|by) contrast),? (?!(it|they|th(is|ese|at)) )/i.test(
    sentence,
  );
