// What a word means where it stands, and the learner's own say in that. Each method checks what it is given.
import type { Parts } from "@/lib/features/parts";
import type { Entry } from "@/lib/gloss/entry";
import type { Gloss } from "@/lib/gloss/glossary";
import { asSpelt, wordAt } from "@/lib/gloss/word-at";
import { senseOfKey } from "@/lib/gloss/wordnet";
import { newMeaningOfKey } from "@/lib/gloss/written";
import { checked, checkLength } from "@/lib/input";
import { glosserFor } from "@/lib/learners/glosser";
import type { Learner } from "@/lib/learners/learners";
import { learnerLike } from "@/lib/learners/preview";
import type { SenseStore } from "@/lib/learners/senses";
import { log } from "@/lib/log";
import { Refusal } from "@/lib/refusal";
import { subjectOf, type WordInText } from "@/lib/text/occurrence";
import { splitSentences } from "@/lib/text/sentences";
import { lemmaOf } from "@/lib/vocabulary/lemma";
import { choiceRequest, glossesRequest, placeRequest, pointRequest, wordRequest } from "./requests";

/** `known` is the learner's answer on it, if they have given one. */
export type WordAtPoint = { word: WordInText | null; known: boolean | null };

export type Meanings = {
  glosses(learner: Learner, given: unknown): Promise<Gloss[]>;
  entry(learner: Learner, given: unknown): Promise<Entry | null>;
  /** The gloss at a place in a plain text. */
  at(learner: Learner, given: unknown): Promise<Omit<Gloss, "inDoubt">>;
  /** The word or phrase that a passage has at a point. `word` is null for a name, a number or a space. */
  wordAt(learner: Learner, given: unknown): WordAtPoint;
  choose(learner: Learner, given: unknown): Promise<void>;
  /** Keeps, with a word that was clicked, the sense that was shown. The click does not wait for it. */
  keep(learner: Learner, click: unknown): void;
};

export function createMeanings({ glossary }: Parts, senses: SenseStore): Meanings {
  return {
    glosses(learner, given) {
      const { words, text, nearby } = checked(glossesRequest, given);
      const glosser = glosserFor(glossary, learner);
      const glosses = glosser.glosses(words, text);
      glosser.readAhead(nearby, text);
      return glosses;
    },
    entry(learner, given) {
      const { text, ...word } = checked(wordRequest, given);
      return glosserFor(glossary, learner).entryInText(word, text);
    },
    async at(learner, given) {
      const { text, start, end, language, vocabulary } = checked(placeRequest, given);
      checkLength(text);
      const { word, kind } = wordAt(text, start, end);
      const none = { lemma: word.lemma, sense: null, gloss: null, language: "en" };
      if (kind === "other") return none;
      const glosser = glosserFor(
        glossary,
        learnerLike(learner, vocabulary ?? undefined, language ?? undefined),
      );
      const hasSubject = splitSentences(text.slice(0, 3000)).length > 1;
      const subject = hasSubject ? subjectOf("", text) : undefined;
      const [found = none] = await glosser.glosses([word], { subject, isPrivate: true });
      const sense = found.sense ? senseOfKey(found.sense) : undefined;
      return {
        ...none,
        // "Leaves" is counted under one lemma, but the sentence says whether it is of "leaf" or of "leave".
        ...(sense && { lemma: sense.word, sense: asSpelt(sense, word).key }),
        ...(kind === "word" && { gloss: found.gloss, language: found.language }),
      };
    },
    wordAt({ model }, given) {
      const { text, at } = checked(pointRequest, given);
      const { word, kind } = wordAt(text, at, at + 1);
      return { word: kind === "word" ? word : null, known: model.answers.get(word.lemma) ?? null };
    },
    choose(learner, given) {
      const chosen = checked(choiceRequest, given);
      if (chosen.sense !== null && !senseOfKey(chosen.sense) && !newMeaningOfKey(chosen.sense))
        throw new Refusal("bad-request", (t) => t.errors.badValue("sense", "must be the key of a sense"));
      return senses.choose(learner, { ...chosen, lemma: lemmaOf(chosen.lemma) });
    },
    keep(learner, click) {
      const { data } = wordRequest.safeParse(click);
      if (!data) return;
      senses
        .fillIn(learner, lemmaOf(data.lemma), data.sentence, async () => {
          const [shown] = await glosserFor(glossary, learner).glosses([data], data.text);
          // Review must not drill a guess as if it were sure.
          return shown && !shown.inDoubt ? shown.sense : null;
        })
        .catch((error) => log.warn({ error }, "A word's sense was not kept"));
    },
  };
}
