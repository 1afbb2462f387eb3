// A word is stored under its lemma, which a later lexicon may find to be a form of another: "geese" of "goose".
import type { Answer } from "@/lib/vocabulary/answers";
import { lemmaOf } from "@/lib/vocabulary/lemma";

type Kept = { note?: string; sentence?: string; url?: string; sense?: string | null; card?: string | null };

/** From each stored word that is no longer a lemma to its lemma. */
export class Moves extends Map<string, string> {
  /** Adds the word if it has moved, and gives it back. */
  note(stored: string): string {
    const lemma = lemmaOf(stored);
    if (lemma && lemma !== stored) this.set(stored, lemma);
    return stored;
  }

  /** Changes a log, oldest row first, in place. Returns its rows about the lemmas that words have moved to. */
  applyTo<Row extends Answer>(log: Row[]): Row[] {
    const standing = new Map([...this.values()].map((lemma) => [lemma, new Map<string, Answer>()]));
    return log.filter((row) => {
      const [stored, lemma] = [row.lemma, this.get(row.lemma) ?? row.lemma];
      const byForm = standing.get(lemma);
      if (!byForm) return false;
      byForm.delete(stored);
      if (row.known !== null) byForm.set(stored, row);
      // Taking back the answer on "geese" left the one on "goose".
      const { known, source } = [...byForm.values()].at(-1) ?? row;
      return Object.assign(row, { lemma, known, source });
    });
  }
}

const reviewsOf = (card: Kept["card"]): number => (card ? JSON.parse(card).reps : -1);

/** Keeps both notes, and the card with more reviews. A word has one sentence, so a second goes into its note. */
export function joinedWord<Word extends Kept>(own: Word, moved: Word): Word {
  const [met, other] = own.sentence || !moved.sentence ? [own, moved] : [moved, own];
  const notes = [own.note, moved.note, other.sentence !== met.sentence && other.sentence];
  const { card } = reviewsOf(moved.card) > reviewsOf(own.card) ? moved : own;
  return { ...met, note: [...new Set(notes.filter(Boolean))].join("\n"), card };
}
