// Tells a sentence that explains a term from one that only mentions it, by its form.
import { isStopWord } from "@/lib/text/stop-words";
import { tagWords } from "@/lib/text/word-classes";
import { splitTerms, termOf } from "@/lib/vocabulary/search-terms";

/** Stands for the term, in any of its spellings. */
const TERM = "§";
const WORD_OR_MARK = /[\p{L}\p{N}][\p{L}\p{N}\p{M}]*(?:\+\+|#)?|[^\s"“”‘'’§]/gu;

const ARTICLE = "(?:(?:an?|the|the (?:term|word)) )?";
/** "In physics,", "Put simply,". */
const OPENING = "^(?:[^,§]{1,45} , )?";
/** Other names, a field or an aside, between the term and its verb. */
const ASIDE = String.raw`(?:(?:or|in) (?:\w+ ){1,3}?)?(?:, [^.]{1,110}? , )?`;
const HEDGE = "(?:(?:simply|basically|essentially|just|often|usually|generally|commonly|sometimes) )?";
/** A noun phrase with no article, as in "are small cells that", and not "are found in" or "is different from". */
const KIND = String.raw`(?!\w+ed (?!\w+s? (?:that|which|of|\w+ing) )|\w+ (?:if|when|before|after|because|,) (?!where)|(?:not|also|very|quite|rather|so|too|more|most|less|much|now|still|then|only|often|sometimes|in|on|at|of|for|to|from|with|by|like|both|all|always|made|found|known|held|seen|taken|given|shown|built|\w+ly) |\w+[^s] (?:from|to|for|in|with|by|and|as|into|on|at) |\w+ous (?:to|in|for|with) )(?:\S+ ){1,5}?(?:that|which|who|where|of|in which|due to|responsible|made|found|brought|\w+ing|\w+ed) `;
const SAYS_SO = `(?:(?:is|are|can be|may be) ${HEDGE}(?:defined|described|understood|thought of) as|${HEDGE}(?:refers? to|means?|denotes?|states? that|says? that|h[oe]lds? that|applies to)) `;
const EXPLAINS = [
  `(?:is|are|was|were) ${HEDGE}(?:an?|the|any|one of|part of|when|where|how|what|anything|something) `,
  `(?:is|are) ${KIND}`,
  `${HEDGE}(?:describes?|measures?|(?:happens?|occurs?|takes? place|exists?|arises?) (?:when|if)) `,
  SAYS_SO,
].join("|");
const NAMED = `${ARTICLE}§ (?:[.,;:—–]|or |and |because |when |if |$)`;
/** "§, the mating of close relatives". Not in a list, nor after an opening such as "During the §,". */
const APPOSITION = `(?<!^(?:\\w+ ){0,3}(?:in|on|of|at|for|with|during|after|by) (?:an? |the )?)§ (?:,? ?which (?:\\w+s|are|\\w+ed)|[,—–] (?:an?|the|that is|in which|where|meaning) (?!(?:\\w+ ){1,3}, (?:or|and) )|, (?:\\w+ ){0,3}\\w+s (?:that|which) |(?<!of § )[:—–] \\w+)`;

/** From the surest sign to the weakest. They are tried on the sentence without its brackets. */
const FORMS = (
  [
    [`${OPENING}${ARTICLE}§ ${ASIDE}(?:${EXPLAINS})`, 1],
    [
      `\\b(?:(?:is|are) ${HEDGE}(?:also )?(?:called|termed|named|known as|referred to as)|call (?:this|these|it|them)(?: \\w+)?) ${NAMED}`,
      0.8,
    ],
    [`\\bdefines? ${ARTICLE}§ as |\\bdefinition of ${ARTICLE}§ is `, 0.8],
    [
      `(?:[,;:](?: and| but)?|\\b(?:while|whereas|that)) ${ARTICLE}§ ${ASIDE}(?!was|were)(?:${EXPLAINS})`,
      0.65,
    ],
    [
      `\\b(?:called|termed|known as|referred to as) ${ARTICLE}§ (?:[.,;:—–]|(?:or|and|that|which|is|are|to|in|for|with) )|, or ${NAMED}`,
      0.6,
    ],
    [APPOSITION, 0.6],
    [`^(?:in|according to) ${ARTICLE}§ (?:or [^,]{1,40})?, `, 0.45],
    [
      `${OPENING}${ARTICLE}§ ${ASIDE}(?:(?:is|are) (?:made|formed|caused|composed|comprised) |consists? of |involves? |forms? when |results? (?:from|when) |tells? (?:us|you) )`,
      0.5,
    ],
  ] as const
).map(([pattern, strength]) => ({ form: new RegExp(pattern, "u"), strength }));
const IN_BRACKETS =
  /§ \( (?:an?|the|that is|meaning|i \. e|(?:[a-z]+ ){2,}(?:that|of|which)) |\( (?:an? |the )?§ (?:is|are) /;
/** It does something, as in "Ribosomes build proteins", which explains a little where the page first names it. */
const ACTS =
  /^(?:an? |the )?§ (?:, [^.]{1,110}? , )?(?!(?:is|are|was|were|can|may|will|also|do|does|and|or|of|in) )([a-z]+) /;
const EXPLICIT = new RegExp(`§ ${ASIDE}${SAYS_SO}`, "u");
const EXPLAINED_AFTER = new RegExp(`${APPOSITION}|§ ${ASIDE}(?:${EXPLAINS})`, "u");
const BRACKETS = /\( [^()]{0,300}\) /g;

/** "Water is an important part of life" has the form of a definition, and says nothing of what water is. */
const OPINION =
  /§ (?:is|are|was|were) (?:an? |the |one of (?:the )?)?(?:(?:very|most|more|extremely|particularly|fairly|\w+ most) )?(?:commonly|widely|important|major|serious|key|good|great|big|biggest|best|oldest|essential|crucial|critical|vital|fundamental|leading|common|popular|fascinating|controversial|significant|same|only|first|main|central|basis|foundation|origin|cause|example|exception|opposite|subject|focus|source)\b/;
/** It speaks of the word, not of the thing. */
const ON_THE_WORD =
  /§ (?:is|are|was) (?:an? |the )?(?:acronym|abbreviation|plural|singular|short for|(?:latin|greek|french|german) word|(?:\w+ )?word (?:that comes|derived|borrowed|coined))\b/;
/** A film, a band or a town may be named after the term. */
export const NAMESAKES =
  "film|movie|song|single|album|band|novel|episode|series|video game|magazine|journal|company|village|town|city|commune|surname";
const NAMESAKE = new RegExp(
  String.raw`§ [^.]{0,60}\b(?:is|was) an? (?:\S+ ){0,6}?(?:${NAMESAKES}) (?:by|from|in|released|directed|written|starring|formed|based|\.)`,
);

const isModifier = (word: string): boolean =>
  !isStopWord(word) &&
  !/^(term|word|called|termed|named)$/.test(word) &&
  ["adjective", "noun"].includes(tagWords(`it ${word}`)[1]?.wordClass ?? "");

const hasVerbEnding = (word: string): boolean => /(ed|ing)$/.test(word);

/** Returns a function that writes a sentence in lower case, spaced out, with each use of the term as one mark. */
function maskerOf(term: string): (sentence: string) => string {
  const wanted = splitTerms(term);
  const lemmas = wanted.map(termOf);
  // "Condition" is not "conditioning", though they share a lemma.
  const isSame = (word: string | undefined, at: number): boolean =>
    word === wanted[at] ||
    (word?.[0] === wanted[at]?.[0] &&
      hasVerbEnding(word as string) === hasVerbEnding(wanted[at] as string) &&
      termOf(word as string) === lemmas[at]);
  return (sentence) => {
    const plain = sentence
      .normalize("NFKC")
      .toLowerCase()
      .replace(/\[\w{1,3}\]/g, "");
    const pieces = plain.replace(/(?<=\w)-(?=\w)/g, " ").match(WORD_OR_MARK) ?? [];
    const masked: string[] = [];
    for (let at = 0; at < pieces.length; at++) {
      const isTerm = wanted.length > 0 && wanted.every((_, word) => isSame(pieces[at + word], word));
      masked.push(isTerm ? TERM : (pieces[at] as string));
      if (isTerm) at += wanted.length - 1;
    }
    return `${masked.join(" ")} `;
  };
}

export type TermUse = {
  /** From 0, a mere mention, to 1, a plain definition. */
  strength: number;
  /** It says that it is a definition: "means", "is defined as". */
  isExplicit: boolean;
  /** What the term means is said after it, in this sentence. */
  explainsAfter: boolean;
  isNamesake: boolean;
  /** It is the subject of a verb of action. */
  acts: boolean;
};

/** Returns a function that says how a sentence uses the term, or null if it does not. */
export function termUseOf(term: string): (sentence: string) => TermUse | null {
  const mask = maskerOf(term);
  return (sentence) => {
    const masked = mask(sentence);
    if (!masked.includes(TERM)) return null;
    const plain = masked.replace(BRACKETS, "").replace(BRACKETS, "");
    // In "angular velocity, the rate of turning", it is another term that is explained.
    const alone = plain.replace(/(\w+) §/g, (both, before) => (isModifier(before) ? before : both));
    const form = FORMS.find(({ form }) => form.test(alone))?.strength ?? (IN_BRACKETS.test(masked) ? 0.6 : 0);
    const verb = ACTS.exec(plain)?.[1];
    const strength = plain.endsWith("? ") ? 0 : form;
    return {
      acts: verb !== undefined && tagWords(`it ${verb}`)[1]?.wordClass === "verb",
      strength: OPINION.test(plain) || ON_THE_WORD.test(plain) ? strength * 0.3 : strength,
      isExplicit: EXPLICIT.test(plain),
      explainsAfter: EXPLAINED_AFTER.test(alone),
      isNamesake: NAMESAKE.test(plain),
    };
  };
}
