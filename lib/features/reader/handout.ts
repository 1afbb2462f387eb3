// A text for paper, with every gloss that it needs.
import { escapeAttribute, escapeText } from "entities";
import type { Word } from "@/lib/gloss/markup";
import { MAX_GLOSSES_AT_ONCE, wordInText } from "@/lib/text/occurrence";
import { type LearnerModel, probabilityKnown } from "@/lib/vocabulary/model";
import { isLikelyKnown } from "@/lib/vocabulary/prediction";
import type { ReaderText } from "./article";
import { LONG_GAP } from "./client";

export type HandoutStyle = "above" | "list";
export type ListedGloss = { word: string; gloss: string; language: string };

/** `list` is empty when the glosses are above their words. */
export type Handout = { html: string; list: ListedGloss[] };

/** The new words where they first appear, and again after each long gap. */
function dueWords(words: Word[], model: LearnerModel, gap: number): Word[] {
  const last = new Map<string, number>();
  return words.filter(({ lemma, isRest }, at) => {
    const before = last.get(lemma);
    const isRecent = before !== undefined && at - before < gap;
    if (isRest || isRecent || isLikelyKnown(probabilityKnown(model, lemma))) return false;
    last.set(lemma, at);
    return true;
  });
}

export async function handoutFor(
  reading: ReaderText,
  model: LearnerModel,
  style: HandoutStyle,
): Promise<Handout> {
  const { markup, chosen, glosser } = reading;
  const { text, words } = markup;
  const due = dueWords(words, model, style === "list" ? Infinity : LONG_GAP);
  const glosses = new Map<Word, ListedGloss>();
  // A batch at a time, so that other learners' glosses come in between.
  for (let from = 0; from < due.length; from += MAX_GLOSSES_AT_ONCE) {
    const some = due.slice(from, from + MAX_GLOSSES_AT_ONCE);
    const asked = some.map((word) => ({
      ...wordInText(text, words, word),
      sense: chosen.get(word.lemma),
    }));
    for (const [at, { gloss, language, inDoubt }] of (await glosser.glosses(asked, reading.text)).entries()) {
      const word = some[at] as Word;
      const written = text.slice(word.start, word.end);
      // Half of a split phrase would not be found in a list.
      const listed = word.lemma.includes(" ") && !/\s/.test(written) ? word.lemma : written;
      if (gloss) glosses.set(word, { word: listed, gloss: inDoubt ? `? ${gloss}` : gloss, language });
    }
  }

  const html = words.map((word) => {
    const [written, found] = [escapeText(text.slice(word.start, word.end)), glosses.get(word)];
    if (!found) return word.before + written;
    const above = `<rt lang="${escapeAttribute(found.language)}" dir="auto">${escapeText(found.gloss)}</rt>`;
    return word.before + (style === "list" ? `<u>${written}</u>` : `<ruby>${written}${above}</ruby>`);
  });
  const list = style === "list" ? [...glosses.values()] : [];
  return {
    html: (html.join("") + markup.after).replaceAll(' loading="lazy">', ">"),
    list: list.sort((a, b) => a.word.localeCompare(b.word, "en")),
  };
}
