// A word as an item of an import. Its status, its note and its sentence come and go each by itself.
import type { WordStatus } from "@/lib/word-lists/types";
import { isLearning, NO_CARD, scheduled } from "../cards";
import type { Learner, NewAnswer } from "../learners";
import { blank, replaceSaved, type Saved, savedWords, statusFrom } from "../words";
import type { ItemKind } from "./kind";

/** What is empty is left out, as most fields of a long list are. */
export type KeptWord = {
  known?: boolean;
  card?: string;
  note?: string;
  sentence?: string;
  url?: string;
  sense?: string;
};

export type GivenWord = KeptWord & {
  /** When an archive's last answer on the word was given. A list has none: it says how things are now. */
  at?: number;
  /** The learner's own answer is the later one. */
  isOverruled?: true;
  /** The word is new to the learner, so the archive's rows about it go into the log as they are. */
  copiesLog?: true;
  /** What the learner asked of a list. */
  replacesNotes?: true;
  keepsStatus?: true;
};

export function filled<Word extends KeptWord>(word: { [Field in keyof Word]: Word[Field] | null }): Word {
  const kept: Record<string, unknown> = {};
  for (const field in word) if ((word[field] ?? "") !== "") kept[field] = word[field];
  return kept as Word;
}

export const keptWord = (known: boolean | null | undefined, { lemma, dueAt, ...saved }: Saved): KeptWord =>
  filled<KeptWord>({ known, ...saved, card: isLearning({ ...saved, dueAt }) ? saved.card : null });

export const wordStatus = ({ known, card }: KeptWord): WordStatus | null =>
  statusFrom(known, card !== undefined);

const statusPart = ({ known, card }: KeptWord): KeptWord => ({ known, card });
const sentencePart = ({ sentence, url, sense }: KeptWord): KeptWord => ({ sentence, url, sense });

function takeStatus(state: KeptWord, given: GivenWord): KeptWord {
  if (given.known === undefined)
    return { known: state.known, card: state.card ?? (state.known ? undefined : given.card) };
  if (given.isOverruled && state.known !== undefined) return state;
  if (given.keepsStatus && wordStatus(state)) return state;
  if (given.at === undefined) return wordStatus(given) === wordStatus(state) ? state : given;
  return { known: given.known, card: given.card ?? (given.known ? undefined : state.card) };
}

/** Where the file says something else than the learner has. A sentence that they met on a page is never in dispute. */
export function disputed(state: KeptWord, given: GivenWord): ("note" | "sentence")[] {
  const fields = state.url && state.url !== given.url ? (["note"] as const) : (["note", "sentence"] as const);
  return fields.filter((field) => state[field] && given[field] && state[field] !== given[field]);
}

/** The learner's own note and sentence are overwritten only if they ask for that. */
function take(state: KeptWord, given: GivenWord): KeptWord {
  const replaced = given.replacesNotes ? disputed(state, given) : [];
  const keepsSentence = state.sentence && !replaced.includes("sentence");
  return filled<KeptWord>({
    ...statusPart(takeStatus(state, given)),
    note: replaced.includes("note") ? given.note : (state.note ?? given.note),
    ...sentencePart(keepsSentence ? state : { ...given, url: state.url ?? given.url }),
  });
}

function resolve(given: GivenWord, lemma: string, { log, placesOf, preferences }: Learner): GivenWord {
  const ours = log[placesOf(lemma).at(-1) ?? -1];
  const resolved = { ...given };
  if (!preferences.keepHistory) delete resolved.url;
  if (given.at === undefined) return resolved;
  if (!ours || (ours.known === null && given.known !== undefined)) resolved.copiesLog = true;
  else if (ours.at.getTime() >= given.at) resolved.isOverruled = true;
  return resolved;
}

const asSaved = (lemma: string, { known, card, ...rest }: KeptWord): Saved => ({
  ...blank(lemma),
  ...rest,
  ...(card ? scheduled(card) : NO_CARD),
});

export const WORD_KIND: ItemKind<KeptWord, GivenWord> = {
  read: async (tx, { id, model }, lemmas) =>
    (await savedWords(tx, id, lemmas)).map((saved) => keptWord(model.answers.get(saved.lemma), saved)),
  resolve,
  take,
  rebase(was, instead, now, answered) {
    const isNoted = now.note !== was.note;
    // A note is only seen beside its word, so a word with the learner's own note stays in the list.
    const keepsStatus = answered || (isNoted && now.note && !wordStatus(instead));
    const keepsSentence = answered || now.sentence !== was.sentence || now.sense !== was.sense;
    return filled<KeptWord>({
      ...statusPart(keepsStatus ? now : instead),
      note: isNoted ? now.note : instead.note,
      ...sentencePart(keepsSentence ? now : instead),
    });
  },
  async write(tx, { id, log, placesOf }, changes) {
    await replaceSaved(
      tx,
      id,
      changes.map(({ key, from, to }) => [asSaved(key, from), asSaved(key, to)]),
    );
    return changes.flatMap(({ key, from, to, given }): NewAnswer[] => {
      if (from.known === to.known || given?.copiesLog) return [];
      // An answer that an undo puts back is as old as it was, since the later answer wins against an archive's.
      const at = given
        ? given.at
        : placesOf(key)
            .map((place) => log[place])
            .findLast((row) => row?.known === to.known)?.at;
      return [
        { lemma: key, known: to.known ?? null, source: "import", at: at === undefined ? at : new Date(at) },
      ];
    });
  },
};
