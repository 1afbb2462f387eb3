// What the pixels alone say of each kind of component in a screenshot.
import type { FaultWords } from "../reasons";

export const partFaults = {
  "unclear-heading": [
    "The headings look crowded or unclear",
    "Give the headings more space and a plain background.",
  ],
  "unclear-contents": [
    "The table of contents looks crowded",
    "Make the table of contents shorter, with more space between its lines.",
  ],
  "unclear-text": [
    "The text looks crowded or unclear",
    "Give the text larger letters, more space and a plain background.",
  ],
  "unclear-figure": ["The figures look busy", "Use simpler figures, with space around them."],
  "loud-ad": ["Ads pull the eye from the text", "Use fewer and calmer ads."],
} satisfies Record<string, FaultWords>;

export const partMerits = {
  "clean-heading": "The headings look clean",
  "clean-contents": "The table of contents looks tidy",
  "clean-text": "The text looks clean and open",
  "clean-figure": "The figures look clean",
};
