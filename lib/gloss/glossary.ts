// Glosses and entries: the sense is chosen, weighed for doubt, and then put into words.
import { isBare, type WordInText } from "@/lib/text/occurrence";
import { scanSentences } from "@/lib/text/sentences";
import { candidatesOf, LONGEST_LEMMA } from "./candidates";
import { createClueFinder, type EncodeSentences, type TextAround } from "./clues";
import type { DictionaryProblem } from "./dictionaries";
import { type SenseVerdict, verdictOn } from "./doubt";
import { type Swap, swapsFor } from "./easier/swaps";
import type { Knows } from "./english";
import { describeSenses, type Entry, withOtherSenses } from "./entry";
import { isForeign } from "./foreign";
import { competingMeanings, withNewMeanings } from "./new-meanings";
import { type Clues, fitsNone, rankSenses } from "./senses";
import { openWordings } from "./wording";
import { type Sense, senseOfKey } from "./wordnet";
import { isNew, type NewMeaning, newMeaningOfKey } from "./written";

export type { Entry };

/** With a `sense` key, the sense is settled: the learner chose it, or it was kept with the word. */
export type WordToGloss = WordInText & { sense?: string | null };

/** A gloss that is not `inList` stands over a word, where there is no room for a long or a weak guess. */
export type GlossRequest = WordToGloss & { language: string; knows: Knows; inList?: boolean };

/**
 * `sense` is the key of the sense or new meaning that is shown, and in doubt that of WordNet's likeliest sense.
 * `language` is that of the gloss as given.
 */
export type Gloss = {
  lemma: string;
  sense: string | null;
  gloss: string | null;
  language: string;
  inDoubt: boolean;
};

export type Glossary = {
  languages(): string[];
  /** Files in the dictionary folder that could not be used. */
  problems(): DictionaryProblem[];
  /** These two have the model read each sentence, unless it already has. */
  glosses(requests: GlossRequest[], text: TextAround): Promise<Gloss[]>;
  entryInText(request: GlossRequest, text: TextAround): Promise<Entry | null>;
  /** For a text's author: what could stand in each word's place, for a learner who `knows` so much. */
  easierWords(requests: GlossRequest[], text: TextAround): Promise<Swap[][]>;
  /** These two never run the model: an unsettled sense goes by how common it is. */
  gloss(request: GlossRequest): string | null;
  entry(request: GlossRequest): Entry | null;
  /** Has the model read a stretch of text that is about to be on screen. */
  readAhead(stretch: string, text: TextAround): void;
  /** Gets the model ready for a text that is about to be opened. */
  warm(): void;
  englishTermsFor(query: string, language: string): string[];
};

export type SenseModel = { encode: EncodeSentences; warm(): void };

const hasNoGloss = (word: WordToGloss): boolean =>
  word.lemma.length > LONGEST_LEMMA || (!word.sense && isForeign(word));
const settledSense = ({ sense }: WordToGloss) =>
  sense ? (senseOfKey(sense) ?? newMeaningOfKey(sense)) : undefined;

/** Whether a word's sense can be told only by reading its sentence. */
export const needsModel = (word: WordToGloss): boolean =>
  !isBare(word) &&
  !settledSense(word) &&
  !hasNoGloss(word) &&
  candidatesOf(word).length + competingMeanings(word).length > 1;

/** Opens nothing until it is used. The folder, which need not exist, holds FreeDict files. */
export function openGlossary(dictionaryFolder: string, model: SenseModel): Glossary {
  const wording = openWordings(dictionaryFolder);
  const finder = createClueFinder(model.encode);

  async function cluesFor(requests: GlossRequest[], text: TextAround): Promise<Map<GlossRequest, Clues>> {
    const unsettled = requests.filter(needsModel);
    const clues = await finder.find(unsettled, text);
    return new Map(unsettled.map((request, at) => [request, clues[at] as Clues]));
  }

  function verdictFor(request: GlossRequest, clues?: Clues): SenseVerdict & { best: string | null } {
    if (hasNoGloss(request)) return { worded: null, senses: [], isPoor: false, best: null };
    const settled = settledSense(request);
    const wordingOf = (sense?: Sense | NewMeaning) => wording.gloss({ ...request, sense });
    if (settled) return { ...verdictOn([{ sense: settled, chance: 1 }], wordingOf), best: settled.key };
    const listed = rankSenses(request, clues);
    const ranked = clues ? withNewMeanings(request, listed, clues) : listed;
    const best = ranked.find(({ sense }) => !isNew(sense))?.sense.key ?? null;
    const verdict = verdictOn(ranked, wordingOf);
    const meaning = verdict.senses.find(isNew);
    if (meaning) return { ...verdict, best: verdict.senses.length === 1 ? meaning.key : best };
    if (clues && fitsNone(listed, clues)) return { worded: null, senses: [], isPoor: true, best };
    return { ...verdict, best };
  }

  function glossOf(request: GlossRequest, clues?: Clues): Gloss {
    const { worded, senses, isPoor, best } = verdictFor(request, clues);
    const shown = isPoor && !request.inList && !isBare(request) ? null : worded;
    return {
      lemma: request.lemma,
      sense: best,
      gloss: shown?.text ?? null,
      language: shown?.language ?? "en",
      inDoubt: senses.length > 1 || isPoor,
    };
  }

  function entryOf(request: GlossRequest, clues?: Clues): Entry | null {
    if (hasNoGloss(request)) return null;
    const { lemma } = request;
    const { worded, senses: meant, isPoor } = verdictFor(request, clues);
    const senses = withOtherSenses(lemma, [
      ...meant,
      ...rankSenses(request, clues).map(({ sense }) => sense),
    ]);
    const translations =
      meant.length > 1 || isPoor ? [] : wording.translations({ ...request, sense: meant[0] });
    if (!worded && senses.length + translations.length === 0) return null;
    return {
      lemma,
      gloss: worded,
      meant: meant.map(({ key }) => key),
      translations,
      ...describeSenses(lemma, senses, (sense) => wording.gloss({ ...request, sense })),
    };
  }

  return {
    languages: wording.languages,
    problems: wording.problems,
    async glosses(requests, text) {
      const clues = await cluesFor(requests, text);
      return requests.map((request) => glossOf(request, clues.get(request)));
    },
    async easierWords(requests, text) {
      const clues = await cluesFor(requests, text);
      return requests.map((request) => {
        const own = clues.get(request);
        if (verdictFor(request, own).senses.some(isNew) || hasNoGloss(request)) return [];
        const ranked = rankSenses(request, own);
        return own && fitsNone(ranked, own) ? [] : swapsFor(request, ranked, request.knows);
      });
    },
    entryInText: async (request, text) => entryOf(request, (await cluesFor([request], text)).get(request)),
    gloss: (request) => glossOf(request).gloss,
    entry: (request) => entryOf(request),
    readAhead: (stretch, text) =>
      finder.readAhead(
        scanSentences(stretch).map(({ start, end }) => stretch.slice(start, end)),
        text,
      ),
    warm: model.warm,
    englishTermsFor: wording.englishTermsFor,
  };
}
