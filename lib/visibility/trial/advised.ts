/** What the advice says to set. `messages/` says the same in words, and a test holds the two together. */
export const ADVISED = {
  size: 18,
  lineHeight: 1.6,
  lettersInLine: 70,
  lettersInParagraph: 300,
  margin: 24,
  headingScale: 1.5,
  darkInk: "#222",
  lightInk: "#eee",
  linksAround: 20,
} as const;
