import { number } from "./format";

const kinds: Partial<Record<string, string>> = { shop: "Shop", forum: "Forum", links: "List of links" };

export const results = {
  title: (query: string) => `Results for ${query}`,
  sortBy: "Order of results",
  sorts: { best: "Best", readability: "Easy words", visibility: "Easy look", provider: "Original" },
  iKnow: "I know",
  level: (size: number, level: string) => `${number(size)} words (${level})`,
  apply: "Apply",
  tune: "What counts most",
  weights: { words: "Easy words", looks: "Easy look" },
  weightMarks: ["Not at all", "As usual", "A lot"],
  library: "Library",
  minutes: (minutes: number) => `${minutes} min`,
  kinds,
  rules: { raise: "Raised by you", lower: "Lowered by you", block: "Blocked by you" },
  samples: "These results are sample pages that come with Legible.",
  noBrowser: "Legible has no browser, so pages are ranked by their text only. To mend this, run:",
  searchedFor: "These results are for",
  inEnglish: "In English, this is",
  searchAsTyped: (query: string) => `Search for “${query}” instead`,
  otherTerms: "Or",
  preview: (size: number) =>
    `This is a preview for someone who knows ${number(size)} words. You cannot mark words here.`,
  leavePreview: "Back to my own level",
  didYouMean: "Did you mean",
  related: "Related",
  nothing: "Nothing was found",
  whyNone: {
    "no-match": "Check the spelling, or try fewer or simpler words.",
    providers: "Some sources did not answer. Try again in a minute, or try a topic from the home page.",
    offline: "Legible cannot reach the internet. The topics on the home page work without it.",
    "past-the-end": "There are no more results for these words.",
    blocked: "All the results are from sites that you blocked.",
  },
  alsoMwmbl: "Search the wider web too.",
  mwmblWarning: "This uses Mwmbl, which has no safe search.",
};

export const why = {
  places: (before: number, now: number) => `The search gave it place ${before}. For you it has place ${now}.`,
  closeness: {
    subject: "It is on just what you asked, so it is in the first group.",
    aspect: "It is on one side of what you asked, so it is in the first group, but never at the very top.",
    explains:
      "It explains what you asked, but is mainly on something else, so it follows the pages that are on it.",
    related: "It does not explain what you asked, so it follows the pages that do.",
    other: "It is mostly about something else, so it follows the pages on your topic.",
  },
  product: "Inside a group, the order comes from these four numbers, multiplied.",
  ruled: {
    raise: "You raised this site, so that counts three times.",
    lower: "You lowered this site, so that counts one third.",
  },
  version: "It is a harder version of another result, so it is listed under that one.",
  sorted: {
    readability: "The list is in order of how many of the words you know. These numbers only decide ties.",
    visibility: "The list is in order of how easy the pages are to look at. These numbers only decide ties.",
    provider: "The list is in the search's own order. These numbers are not used.",
  },
  unreadable: "It could not be read, so it follows the pages that could.",
  factors: { relevance: "On the topic", explains: "Explains", readable: "Easy words", visible: "Easy look" },
  guessed: "a guess",
  newWords: "Probably new to you:",
  picture: "Why this picture?",
  pictureSources: {
    figure: "It is the page's own figure that fits best.",
    illustration:
      "It shows key words of this page. The page has no figure of its own that is clear at this size.",
    generated: "A computer made this picture. It is not from the page, and may be wrong.",
    screenshot: "It shows the top of the page.",
  },
  candidates: "The picture was chosen to fit the first of these lines.",
  rules: { raise: "Raise", lower: "Lower", block: "Block" },
  ruleSet: { raise: "Pages from this site now come higher.", lower: "Pages from this site now come lower." },
};

export const plan = {
  name: "Study plan",
  title: (query: string) => `Study plan: ${query}`,
  back: "Back to the results",
  nothing: "None of these results could be read, so there is no plan.",
  words: "1. Learn the words that these pages share",
  onPages: (pages: number, all: number) => `on ${pages} of ${all} pages`,
  order: "2. Read in this order",
  coverage: (now: number, then: number) =>
    `You know ${now}% of its words now, and ${then}% when you get here.`,
  teaches: "It teaches:",
};

export const report = {
  look: "Score for the look",
  outOf: (points: number) => `${points} out of 100`,
  reasons: "What helps and hurts",
  firstScreen: "The first screen",
  furtherDown: "Further down",
  heatMap: "Heat map: blue helps, red hurts",
  outlines: "Parts of the page",
  components: { heading: "Heading", contents: "Table of contents", text: "Text", figure: "Figure", ad: "Ad" },
};
