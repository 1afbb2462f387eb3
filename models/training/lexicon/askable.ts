import { americanSpellings } from "@/lib/vocabulary/morphology";
import type { Rated } from "./difficulty";
import type { Sources } from "./sources";

const UNFIT_MEANING =
  /offensive|obscen|vulgar|slur|disparag|derogat|slang|insult|sex|erotic|genital|penis|vagina|testi[cs]|breast|buttock|anus|rectum|feces|fecal|excre|defecat|urin|prostitut|porn|lewd|naked|nude|menstru|rape|suicid|kill|murder|tortur|slave|racial|racis|negro|stupid|retard|narcotic|drug|trademark/i;
const UNFIT_JAPANESE = /差別|卑|軽蔑|性交|性的|売春/;

/** Whether a word suits a yes/no test that children take too: plain, inoffensive, and no name. */
export function isAskable(sources: Sources, { lemma, forms, kind, features }: Rated): boolean {
  const meanings = sources.synsets.get(lemma);
  const japanese = sources.japaneseMeanings.get(lemma);
  if (kind !== "word" || !meanings || !japanese || !/^[a-z]{3,12}$/.test(lemma)) return false;
  if (sources.subtitleLemmas.get(lemma)?.tag === "PROPN" || UNFIT_JAPANESE.test(japanese)) return false;
  if (sources.synsets.has(lemma.replace(/^./, (letter) => letter.toUpperCase()))) return false;
  // A reader may know only the other spelling, or guess the word from its parts or from their own language.
  if (forms.some((form) => americanSpellings(form).includes(lemma))) return false;
  if (features.baseFrequency > 0.3 || features.japaneseLoan > 0.8) return false;
  return !meanings.some(({ definition, words, related }) =>
    UNFIT_MEANING.test([definition, ...words, ...related.flatMap((other) => other.words)].join(" ")),
  );
}
