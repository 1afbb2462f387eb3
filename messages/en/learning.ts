import { count, number, roughly } from "./format";

export const read = {
  title: "Read with help",
  promise: "Open any English text. Legible shows the meaning above each word that may be new to you.",
  address: "The address of a page",
  file: "A PDF, EPUB, Word, text or subtitle file",
  text: "Paste a text",
  open: "Open",
  bookmarklet: "Drag this button to your bookmarks. Then click it on any page to read that page here.",
  myTexts: "My texts",
  deleteText: (title: string) => `Delete “${title}”`,
  history: "Pages I have read",
  clearHistory: "Clear history",
  original: (site: string) => `Open on ${site}`,
  originalFile: "Open the library's own page",
  part: (part: number, parts: number) => `Part ${part} of ${parts}`,
};

export const words = {
  size: (size: number, level: string) => `You know about ${roughly(size)} words (${level})`,
  range: (low: number, high: number) => `Most likely between ${roughly(low)} and ${roughly(high)}.`,
  chart: (first: number, last: number) =>
    `Your vocabulary over time, from about ${roughly(first)} to about ${roughly(last)} words`,
  noChartYet: "As you read and review, a chart here will show how your vocabulary grows.",
  statuses: { all: "All", learning: "Learning", unknown: "Unknown", known: "Known" },
  filter: "Which words to show",
  find: "Find a word or note",
  empty: "No words yet. Take the word test, click words while you read, or import a list.",
  noMatch: "No words match.",
  chooseAll: (all: number) => `Choose all ${number(all)}`,
  chooseFirst: "Choose some words first.",
  remove: "Remove",
  confirmRemove: "Remove the chosen words from your list, with their notes?",
  changed: (changed: number) => `${count(changed, "word")} changed.`,
  addNote: "Add a note",
  editNote: "Change the note",
  noteOn: (word: string) => `Your note on “${word}”`,
  added: (added: number) => `${count(added, "word")} added. Practise in Review.`,
};

function wait(minutes: number): string {
  if (minutes < 60) return count(Math.max(1, minutes), "minute");
  return minutes < 1410 ? count(Math.round(minutes / 60), "hour") : count(Math.round(minutes / 1440), "day");
}

export const review = {
  left: (due: number) => `${count(due, "word")} to go`,
  show: "Show the meaning",
  grades: { again: "Forgot", hard: "Hard", good: "Good", easy: "Easy" },
  wait,
  keys: "Keys: Space shows the meaning, 1 to 4 answer",
  done: "All done for now",
  comeBack: (minutes: number) => `Your next word is ready in ${wait(minutes)}.`,
  empty: "Nothing to review yet",
  howToAdd: "Mark words as “Learning” in My words, or add them from “Before you read” on any page.",
  chooseWords: "Choose words to learn",
};

export const transfer = {
  title: "Import and export",
  importTitle: "Bring words in",
  formats:
    "From Lute, LinguaCafe, LingQ, Anki (plain text), a Kindle's vocab.db, a spreadsheet, a plain list, or Legible. You will see what changes first.",
  file: "Choose a file",
  preview: "What will change",
  recognised: (format: string) => `Read as: ${format}`,
  whichStatus: (all: number) => `The file does not say if you know ${count(all, "word")}. Add as:`,
  overruled: (changed: number) => `${count(changed, "word")} in your list will get another status.`,
  unchanged: (same: number) => `${count(same, "word")} will stay the same.`,
  alsoSettings: "The file's settings, texts and history come in too.",
  skipped: (rows: number) => `${count(rows, "line")} left out`,
  line: (line: number, text: string) => `Line ${line}, “${text}”:`,
  nothingNew: "You already have everything in this file.",
  confirm: (all: number) => (all === 0 ? "Import" : `Import ${count(all, "word")}`),
  done: (all: number) => `${count(all, "word")} imported. You can undo this below.`,
  exportTitle: "Take words out",
  exports: {
    anki: "Anki: words I am learning",
    ankiAll: "Anki: all my words",
    csv: "Spreadsheet (CSV)",
    json: "Everything (JSON)",
  },
};
