import { number } from "./format";

export const site = {
  name: "Legible",
  tagline: "Find pages you can read",
  promise:
    "Legible reads every result. It puts first the pages that explain well, are easy to look at, and use words you know.",
  topics: "Try",
  menu: "Menu",
  skip: "Skip to the content",
  read: "Read",
  words: "My words",
  review: "Review",
  settings: "Settings",
  signIn: "Sign in",
  check: "Check my page",
  credits: "Credits",
  thanks: "Legible is free software under the MIT licence. It is built on the work of these people.",
  pages: "Pages",
  page: (page: number) => `Page ${page}`,
  previous: "Previous",
  next: "Next",
  save: "Save",
  number,
  date: (date: Date) => date.toLocaleDateString("en", { dateStyle: "medium" }),
};

export const placement = {
  title: "Do you know this word?",
  offer: "Which words do you know? Find out in one minute.",
  start: "Take the word test",
  skip: "Not now",
  needsScript: "The test needs JavaScript. You can pick your level on the home page instead.",
};

export const settings = {
  locale: { label: "Language of this site", unset: "Same as my browser" },
  firstLanguage: {
    label: "My first language (it makes some English words easier)",
    unset: "Another language, or not given",
  },
  glossLanguage: { label: "Show meanings in", unset: "Automatic: my language, if there is a dictionary" },
  keepHistory: "Keep a history of the pages I read",
  savedAtOnce: "Changes are saved at once.",
  sites: "My sites",
  noSites: "To raise, lower or block a site, open “Why is it here?” under one of its results.",
};
