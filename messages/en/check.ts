import { count, number } from "./format";

export const check = {
  promise:
    "Do you write for learners? See how easy your page is to read and to look at, and what to change first.",
  audience: "Your readers know",
  file: "An HTML file, its folder or zip, a PDF, or a screenshot",
  chooseFile: "Choose a file",
  chooseFolder: "Choose a folder",
  orDrop: "or drop it here",
  text: "Or paste a text",
  checkAddress: "Check address",
  checkFile: "Check file",
  checkText: "Check text",
  checkAgain: "Check again",
  checking: "Checking…",
  notKept: "Legible does not store what you check.",
  forget: "Clear all",
  confirmForget: "Clear the text and the reports?",
  page: "Page",
  yourText: "Your text",

  notEnglish: "This text is not in English.",
  localFile: "That is a file on your computer. Choose the file or its folder below.",
  filesChanged: "Your files have changed. Choose them again to check the new ones.",
  folderTooLarge: (megabytes: number, files: number) =>
    `This folder has too much. The limit is ${megabytes} MB, in ${number(files)} files. Choose a folder with only the page, its styles and its pictures.`,
  siteProblems: {
    "zip-broken": (_megabytes: number, _files: number) =>
      "This zip is empty, damaged or cut short. Make it again, or choose the folder itself.",
    "zip-encrypted": (_megabytes: number, _files: number) =>
      "This zip has a password. Make one with no password, or choose the folder itself.",
    "zip-too-large": (megabytes: number, _files: number) =>
      `This zip is too large when it is unpacked. The limit is ${megabytes} MB. Zip only the page, its styles and its pictures.`,
    "zip-too-many": (_megabytes: number, files: number) =>
      `This zip has too many files. The limit is ${number(files)}. Zip only the page, its styles and its pictures.`,
    "no-page": (_megabytes: number, _files: number) =>
      "There is no page in this folder or zip. It needs a file such as index.html.",
    "no-such-page": (_megabytes: number, _files: number) => "That page is not in this folder or zip.",
  },
  privateAddress: (host: string) =>
    `Check the page's folder, or a zip of it, instead. If a program makes the page, first save it from your browser as a complete web page. If you run Legible yourself, you can also start it with LEGIBLE_ALLOW_HOSTS=${host}.`,
  cameAlone: (names: string) =>
    `This page needs files that did not come with it: ${names}. Check its whole folder, or a zip of it, to see it as readers do.`,
  notInFolder: (names: string) =>
    `This page needs files that are not here: ${names}. Check a folder that has them too, or mend the links.`,
  stylesElsewhere:
    "If its styles are on another site, copy them into the page's folder and check that. You can also check a screenshot.",
  yourPicture: "Your picture",
  pixelsOnly:
    "This score comes from the picture alone. Give the page's address or folder for a fuller report.",

  coverage: "Words your readers know",
  coverageGoal: "They need about 98% to read with no help.",
  explains: "Chance that it explains",
  changes: "Make these changes, in this order",
  changesNote: "Each score is for that change together with those before it.",
  noChanges: "Legible found nothing to change in the look.",
  scoreAfter: (points: number) => `Score after this: ${points}`,
  estimate: "an estimate",
  wayToEasy: (percent: number) => `That is ${percent}% of the way to “Easy to look at”.`,
  width: (pixels: number) => `A good width for this text is ${pixels} px.`,
  also: (advice: string) => `This needs one more change. ${advice}`,
  moreToDo: "This page needs more than these. Make them, then check again for the next ones.",
  allStyles: "The same changes as CSS",
  allStylesNote: "Legible tried these rules on a copy of your page. Add them at the end of your styles.",
  notInStyles: (places: number[]) =>
    `These rules are not enough for ${places.length > 1 ? "changes" : "change"} ${places.join(", ")}. Do the rest yourself.`,
  now: "Now",
  after: "With the changes that Legible tried",
  hardestWords: "The hardest words at each level",

  writing: "The words",
  hardWords: "Hard words",
  longSentences: "Long sentences",
  hardCount: (words: number) => count(words, "hard word"),
  easierCount: (words: number) => `${number(words)} with an easier word`,
  longCount: (sentences: number, longest: number) => `${count(sentences, "sentence")} over ${longest} words`,
  words: (words: number) => count(words, "word"),
  howToMark: "Choose a mark to get help. The arrow keys go from one to the next.",
  allEasy: "Your readers should know these words, and no sentence is long.",
  onlyTheStart: "This text is long, so only its start is marked. Paste the rest to check it too.",
  textChanged: "You have changed the text since these marks were made.",
  editText: "Edit this text",
  confirmReplace: "Put this in place of the text that you pasted?",
  copy: "Copy the text",
  copied: "Copied",
  easier: "Easier, if it fits:",
  use: (word: string) => `Use “${word}”`,
  means: "It means:",
  noEasier:
    "Legible has no easier word that it trusts here. If your readers need this word, keep it and explain it.",
  splitIt: (longest: number) => `Split it into sentences of at most ${longest} words.`,
  sentence: "Write the sentence another way",
  saveSentence: "Use this sentence",
  next: "Next",

  since: {
    title: "Since your last check",
    nothing: "The scores are the same.",
    look: (from: number, to: number) => `Score for the look: ${from} → ${to}.`,
    mended: (fault: string) => `Mended: ${fault}`,
    newFault: (fault: string) => `New: ${fault}`,
    coverage: (from: number, to: number) => `Words your readers know: ${from}% → ${to}%`,
    hardWords: (from: number, to: number) => `Hard words: ${from} → ${to}`,
    wordsGone: (words: string) => `Hard words that are gone: ${words}`,
    wordsAdded: (words: string) => `New hard words: ${words}`,
    longSentences: (from: number, to: number) => `Long sentences: ${from} → ${to}`,
    otherAudience: "That check was for other readers, so the words are not compared.",
  },
};

export type CheckMessages = typeof check;
