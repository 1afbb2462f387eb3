// The raw measurements of each word, before they are standardised.

import { compoundParts, derivationBases } from "@/lib/text/morphology";
import type { Feature } from "@/lib/vocabulary/lexicon";
import { cognateFinder } from "./cognates";
import type { Entry } from "./entries";
import type { Sources } from "./sources";

export type Measured = Entry & { features: Record<Feature, number> };

const BEYOND_C2 = 7;

function totalZipf({ zipf }: Sources, { lemma, forms }: Entry): number {
  if (lemma.includes("-")) {
    // wordfreq splits at hyphens. A compound is far rarer than its rarest part.
    return Math.max(1, Math.min(5.2, ...lemma.split("-").map((part) => zipf.en.get(part) ?? 0)) - 1.5);
  }
  return Math.log10([lemma, ...forms].reduce((sum, form) => sum + 10 ** (zipf.en.get(form) ?? 0), 0));
}

/** Letters alone would make "pigment" from "pig", so WordNet must link the two meanings. */
function isMadeFrom({ synsets }: Sources, word: string, base: string): boolean {
  if (/^(un|non)|(ly|ness|less|ful|ed|ing)$/.test(word) && base.length > 3) return true;
  const mention = new RegExp(`\\b${base.length > 4 ? base.replace(/[ey]$/, "") : `${base}(s|d|ed|ing)?\\b`}`);
  return (synsets.get(word) ?? []).some(
    ({ definition, related }) =>
      mention.test(definition) || related.some(({ words }) => words.includes(base)),
  );
}

/** A word, the words from which affixes made it, and theirs in turn. */
function ancestry(sources: Sources, frequencies: Map<string, number>, word: string, steps = 3): string[] {
  const bases = derivationBases(word).filter(
    (base) => steps > 0 && frequencies.has(base) && isMadeFrom(sources, word, base),
  );
  return [word, ...bases.flatMap((base) => ancestry(sources, frequencies, base, steps - 1))];
}

/** A word's frequency or, if it is a compound and that is more, somewhat under that of its rarer part. */
function familiarity(sources: Sources, frequencies: Map<string, number>, word: string): number {
  const ofParts = (word.includes("-") ? [word.split("-")] : compoundParts(word))
    .filter((parts) => parts.every((part) => frequencies.has(part)))
    .filter((parts) => word.includes("-") || parts.some((part) => isMadeFrom(sources, word, part)))
    .map((parts) => Math.min(...parts.map((part) => frequencies.get(part) ?? 0)) - 0.5);
  return Math.max(frequencies.get(word) ?? 0, ...ofParts);
}

export function measure(sources: Sources, entries: Entry[]): Measured[] {
  const words = entries.filter(({ kind }) => kind === "word");
  const frequencies = new Map(words.map((entry) => [entry.lemma, totalZipf(sources, entry)]));
  const cognate = {
    de: cognateFinder(sources.zipf, "de"),
    es: cognateFinder(sources.zipf, "es"),
    fr: cognateFinder(sources.zipf, "fr"),
  };
  const levels = new Map([...sources.cefr].map(([word, level]) => [word.toLowerCase(), level]));

  return entries.map((entry) => {
    const { lemma } = entry;
    const spellings = [lemma, ...entry.forms];
    const most = (value: (form: string) => number | undefined, floor: number): number =>
      Math.max(floor, ...spellings.map((form) => value(form) ?? floor));
    const frequency = totalZipf(sources, entry);
    const channels = Math.max(
      most((form) => sources.subtitleLemmas.get(form)?.channels, 0),
      most((form) => sources.subtitleForms.get(form)?.channels, 0),
    );
    const family = ancestry(sources, frequencies, lemma);
    const meanings = [...spellings, ...family].map((word) => sources.japaneseMeanings.get(word)).join();
    const features: Record<Feature, number> = {
      frequency,
      baseFrequency: Math.max(frequency, ...family.map((word) => familiarity(sources, frequencies, word))),
      channels: channels === 0 && lemma.includes("-") ? frequency - 1.2 : Math.log10(1 + channels),
      // The NGSL folds some words, such as "interesting", into others. Those get a little under their usual index.
      writtenFrequency: most((form) => sources.sfi.get(form), 0) || 10 * frequency + 3,
      cefr: Math.min(
        sources.cefr.get(lemma) ?? BEYOND_C2,
        ...spellings.map((form) => levels.get(form) ?? BEYOND_C2),
      ),
      inGerman: sources.zipf.de.get(lemma) ?? 0,
      inSpanish: sources.zipf.es.get(lemma) ?? 0,
      inFrench: sources.zipf.fr.get(lemma) ?? 0,
      japaneseLoan: Math.log10(1 + most((form) => sources.japaneseLoans.get(form), 0)),
      // EJDict highlights the meanings that Japanese schools teach. "Accurately" comes with "accurate".
      japaneseCore: meanings.includes("『") ? 1 : 0,
      germanCognate: cognate.de(lemma),
      romanceCognate: (cognate.es(lemma) + cognate.fr(lemma)) / 2,
      length: Math.min(lemma.length, 14),
    };
    return { ...entry, features };
  });
}
