export const teaching = {
  level: (level: string) => `Level ${level}`,

  shortWay: "The short way",
  keyPassages: "Only the key passages",
  isShort: "These are only the key passages.",
  noKeyPassages: "No key passages were found in this text.",
  readWhole: "Read the whole text",

  share: "Share",
  shared: "Shared by link",
  private: "Only you can see this text. With a link, others can read it with their own meanings.",
  makeLink: "Make a link",
  whoSees: "Anybody with this link can read the text. They see nothing else of yours.",
  onlyHere:
    "This address works only on this computer. To share it, open Legible by the address that the others use.",
  link: "The link",
  copy: "Copy",
  copied: "Copied",
  withdraw: "Withdraw the link",
  confirmWithdraw: "Withdraw the link? It will stop working for everybody, for good.",
  linkGone: "This link does not work. It may have been withdrawn. Ask the person who sent it.",

  print: "Print",
  handout: "Handout",
  back: "Back to the text",
  forLevel: "For",
  myWords: "My own words",
  language: "Meanings in",
  style: "Show meanings",
  styles: { above: "Above the words", list: "In a word list" },
  markedFor: (level: string) => `Meanings for ${level}`,
  wordList: "Word list",
};
