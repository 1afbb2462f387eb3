import { count, roughly } from "./format";

export const live = {
  search: "Search",
  searchHint: "What do you want to learn?",
  results: "Results",
  reading: (done: number, all: number) => `Reading pages: ${done} of ${all}`,
  read: (read: number, unread: number) =>
    `Read ${count(read, "page")}${unread > 0 ? `. ${unread} could not be read` : ""}`,
  connectionLost: "Legible cannot be reached. Check your connection.",
  betterOrder: "Show the better order",
  moved: (places: number) => `Moved ${places > 0 ? "up" : "down"} ${count(Math.abs(places), "place")}`,
  coverage: (percent: number) => `You know about ${percent}% of the words`,
  looks: { easy: "Easy to look at", fair: "OK to look at", hard: "Hard to look at" },
  harderVersions: "The same text, harder:",
  blocked: (site: string) => `You blocked ${site}, so its results are left out.`,
  answer: {
    name: "Answer",
    looking: "Looking for an answer that you can read…",
    newWords: (words: number) => (words === 0 ? "No new words" : count(words, "new word")),
    readOn: "Read on",
    another: "Say it another way",
    easier: "Show an easier one",
    place: (place: number, all: number) => `${place} of ${all}`,
    none: "No page here gives a clear answer. These results are only weak matches, so try other words.",
    findEasier: "Find easier pages",
    foundEasier: (pages: number) =>
      pages === 0 ? "No easier pages were found." : `Found ${count(pages, "easier page")}.`,
  },
  readWithHelp: "Read with help",
  why: "Why is it here?",
  clickIfKnown: "Click if you know this word.",

  readerBar: "Your words on this page",
  markedKnown: "You know this word.",
  markedUnknown: "New word for you.",
  saving: "Saving…",
  saved: "Saved.",
  notSaved: (answers: number) =>
    `${count(answers, "answer")} not saved yet. Trying again. Please keep this page open.`,
  signedOut: (answers: number) =>
    `You are signed out.${answers > 0 ? ` Sign in to save ${count(answers, "answer")}.` : ""}`,
  signIn: "Sign in",
  waitAndRetry: "Legible could not do this just now. Wait a moment, then try again.",
  undo: "Undo",
  fullEntry: "More",
  noEntry: "This word is not in the dictionary.",
  notSure: "Not sure which meaning.",
  chooseMeaning: "Choose the meaning",
  otherMeaning: "Other meanings",
  pickToChange: "Not the right meaning? Pick another.",
  pickToSettle: "Legible is not sure which meaning this is. Pick the one that fits.",
  letLegibleChoose: "Let Legible choose",
  say: (word: string) => `Listen to “${word}”`,
  close: "Close",
  partsOfSpeech: { noun: "noun", verb: "verb", adjective: "adjective", adverb: "adverb" },
  bookmarklet: "Read in Legible",

  placement: {
    rule: "Say yes only if you know what the word means. Some of the words are not real.",
    yes: "Yes",
    no: "No",
    keys: "Keys: ← or N for no, → or Y for yes",
    back: "Back",
    stop: "Skip the test",
    result: (size: number, level: string) => `You know about ${roughly(size)} words (${level})`,
    overClaimed: "You said yes to a word that is not real, so we made the number a little lower.",
    next: "This gets more exact each time you click a word while you read.",
    done: "Start searching",
    again: "Take the test again",
  },

  tooLarge: (megabytes: number) => `This file is too large. The limit is ${megabytes} MB.`,
  failed: "Something went wrong",
  failedAdvice: "Legible could not show this page. Your saved words are safe.",
  tryAgain: "Try again",
};

export type LiveMessages = typeof live;
