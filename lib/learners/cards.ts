// Spaced repetition by FSRS. A word is being learnt for as long as its card has a due date.
import { type Card, createEmptyCard, fsrs, type Grade, Rating, State } from "ts-fsrs";

export const GRADES = ["again", "hard", "good", "easy"] as const;
export type GradeName = (typeof GRADES)[number];

const RATINGS: Record<GradeName, Grade> = {
  again: Rating.Again,
  hard: Rating.Hard,
  good: Rating.Good,
  easy: Rating.Easy,
};
/** A word that would not come back for this long has been learnt. */
const LEARNT_AFTER_DAYS = 90;

export type CardColumns = { card: string | null; dueAt: Date | null };
export const NO_CARD: CardColumns = { card: null, dueAt: null };

/** A card is new until its first grade, then goes through steps of minutes, and then comes back after days. */
export type CardStage = "new" | "steps" | "days";

const inState = (state: State) => ({ card: { contains: `"state":${state}` } });
/** Finds each stage's cards in the database. */
export const AT_STAGE = {
  new: inState(State.New),
  steps: { OR: [inState(State.Learning), inState(State.Relearning)] },
  days: inState(State.Review),
} satisfies Record<CardStage, object>;

const columnsOf = (card: Card): CardColumns => ({ card: JSON.stringify(card), dueAt: card.due });

export const newCard = (): CardColumns => columnsOf(createEmptyCard());
export const isLearning = ({ dueAt }: CardColumns): boolean => dueAt !== null;
/** The columns for a card that is in the review. */
export const scheduled = (card: string): CardColumns => ({ card, dueAt: new Date(JSON.parse(card).due) });

/** The card after a review, and whether the word now counts as known: recalled, and past the first short steps. */
export function reviewed(card: string, grade: GradeName, now: Date): CardColumns & { known: boolean } {
  const next = fsrs().next(JSON.parse(card) as Card, now, RATINGS[grade]).card;
  const columns = next.scheduled_days >= LEARNT_AFTER_DAYS ? NO_CARD : columnsOf(next);
  return { ...columns, known: next.state === State.Review };
}
