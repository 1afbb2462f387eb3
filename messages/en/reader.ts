import { count } from "./format";

/** The part of the reader's text that the browser needs. */
export const reader = {
  beforeYouRead: "Before you read",
  gain: (words: number, before: number, after: number) => `${count(words, "word")}: ${before}% → ${after}%`,
  ready: "You know enough words to read this without help.",
  noKeyWords: "There are no words to learn first.",
  times: (times: number): string => (times === 1 ? "once" : `${times} times`),
  findingMeanings: "Finding the meanings…",
  tapHelp: "Tap any word to see its meaning. “?” means that Legible is not sure.",
  clickHelp:
    "Point at a marked word to see its meaning, and click it if you know it. Click any other word that is new to you. “?” means that Legible is not sure.",
  keys: "Keys: ← → move, N and P find new words, Enter clicks, M shows more, U undoes.",

  options: "Reading options",
  typeSize: "Text size",
  glosses: "Meanings",
  glossModes: { above: "Above words", tap: "On tap", off: "Off" },
  speechRate: "Voice speed",

  listen: "Read aloud",
  pause: "Pause",
  listenFromHere: "Listen from here",
  speechProblems: {
    "no-voice": "This browser has no English voice. You can add one in your device’s settings.",
    failed: "This browser’s voice did not work. Please try again.",
  },
  openLink: "Open the link",

  translate: "Translate the sentence",
  translating: "Translating… The first time can take a minute.",
  byMachine: "Translated by a machine. It may have mistakes.",
  noTranslator: "This browser cannot translate sentences, and this site has no translation server.",
  noLanguage: "To translate sentences, choose your first language in Settings.",
  translationProblems: {
    browser: "This browser could not translate the sentence.",
    unreachable: "Legible cannot be reached. Check your connection.",
    language: "The translation server does not have your language.",
    key: "The translation server did not accept this site’s key.",
    busy: "The translation server is busy. Try again in a minute.",
    slow: "The translation server took too long.",
    server: "The translation server is not working.",
  },
};
