import { count, number } from "./format";

export const ending = {
  title: "You reached the end",
  lookedUp: (words: number) => `You looked up ${count(words, "word")}`,
  lookedUpInPart: (words: number) => `You looked up ${count(words, "word")} in this part`,
  noWords: "Tap a word that you do not know, and you can learn it here.",
  showAll: (words: number) => `Show all ${number(words)}`,
  inReview: "In your review",
  learn: (words: number) => (words === 1 ? "Learn this word" : `Learn these ${number(words)} words`),
  chooseWords: "Choose words to learn",
  goToReview: "Added. Review now",

  practise: "Practise for one minute",
  practice: "Practice",
  which: "Which word is missing?",
  gap: "missing word",
  right: "Right!",
  wrong: (word: string) => `The word is “${word}”.`,
  next: "Next",
  score: (right: number, all: number) => `${number(right)} of ${number(all)} right the first time`,
  done: "Done",

  readNext: "Read next",
  looking: "Looking for your next page…",
  library: "Library",
  length: (words: number) => count(words, "word"),
  steps: {
    easier: "Easier",
    same: "About as hard",
    "a-little-harder": "A little harder",
    harder: "Harder",
  },
  known: (percent: number) => `you know ${percent}%`,
  again: "Your words again:",
  noPage: "Legible found no page to go with this one.",
  search: (subject: string) => `Search for “${subject}”`,
};

export type EndingMessages = typeof ending;
