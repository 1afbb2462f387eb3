import type { FaultWords } from "../reasons";
import { asPercent, type Facts, type ReasonWords, tenths, visibilityMessages, whole } from "../reasons";
import { partFaults, partMerits } from "./screenshot";

const the = ({ partly }: Facts): string => (partly ? "Some" : "The");
/** For measurements that are a share of the text. */
const much =
  (rest: string) =>
  (facts: Facts): string =>
    `${facts.value > 0.9 ? "The text" : `${asPercent(facts)} of the text`} ${rest}`;

const faults = {
  "small-text": [(f) => `${the(f)} text is small: ${tenths(f)} px`, "Set the main text at 18 px (14 pt)."],
  "huge-text": [much("is very large"), "Set the main text at 18 px (14 pt)."],
  "long-lines": [
    (f) => `${the(f)} lines are long: about ${whole(f)} letters`,
    "Make the text column narrower, to about 70 letters a line.",
  ],
  "short-lines": [much("is in very short lines"), "Make the text column wider, to about 70 letters a line."],
  "tight-lines": [(f) => `${the(f)} lines are close together`, "Set the line height to 1.6."],
  "loose-lines": [much("has lines that are far apart"), "Set the line height to 1.6."],
  "tight-letters": [(f) => `${the(f)} letters are too close together`, "Use normal letter spacing."],
  "wide-letters": [(f) => `${the(f)} letters are far apart`, "Use normal letter spacing."],
  "tight-words": [(f) => `${the(f)} words are too close together`, "Use normal word spacing."],
  "wide-words": [(f) => `${the(f)} words are far apart`, "Use normal word spacing."],
  "faint-text": [
    (f) => `${the(f)} text is ${f.value < 4.5 ? "faint" : "a little faint"}: contrast ${tenths(f)} to 1`,
    "Use nearly black text (#222) on a pale background, or nearly white text (#eee) on a dark one.",
  ],
  "thin-text": [(f) => `${the(f)} letters are thin`, "Set the main text's font weight to 400 (normal)."],
  "bold-text": [
    (f) => (f.partly ? "Much of the text is bold" : "The text is bold"),
    "Set the main text's font weight to 400 (normal), and keep bold for key words.",
  ],
  "long-paragraphs": [
    (f) => `${the(f)} paragraphs are long`,
    "Break long paragraphs into ones of about 50 words.",
  ],
  "no-gaps": [
    (f) => `Little space between ${f.partly ? "some " : ""}paragraphs`,
    "Leave a space of 1em under each paragraph.",
  ],
  "no-margin": [
    (f) => `${the(f)} text runs to the edge of the screen`,
    "Leave a margin of 24 px on both sides of the text.",
  ],
  capitals: [
    much("is in capital letters"),
    "Write the main text in small letters. Keep capitals for short labels.",
  ],
  italic: [much("is in italics"), "Set the main text upright. Keep italics for a few words."],
  underlined: [much("has a line under or through it"), "Underline only links."],
  centred: [much("is centred"), "Line the main text up on the left."],
  "end-aligned": [
    much("is lined up on the wrong side"),
    "Line the main text up on the side where its lines start.",
  ],
  justified: [
    much("is stretched to both edges"),
    "Line the main text up on the left only. Stretched lines have uneven spaces.",
  ],
  monospace: [
    much("is in a typewriter font"),
    "Use a plain font such as Arial. Keep fixed-width fonts for code.",
  ],
  decorative: [much("is in a fancy font"), "Use a plain font such as Arial for the main text."],
  shadowed: [much("has a shadow or an outline"), "Take shadows and outlines off the main text."],
  blurred: [much("is blurred"), "Take the blur off the text."],
  "on-picture": [much("is on a picture or a pattern"), "Put dark text (#222) on a plain white background."],
  "loud-background": [
    much("is on a very strong colour"),
    "Put dark text (#222) on a plain white background.",
  ],
  "loud-text": [
    much("is in a very strong colour"),
    "Make the main text nearly black (#222), or nearly white (#eee) on a dark page.",
  ],
  "many-links": [much("is links"), "Take links out of the text, until at most a quarter of it is links."],
  overlapping: [
    much("runs into other text"),
    "Set the line height to 1.6, and give each block room of its own.",
  ],
  clipped: [much("is cut off"), "Let the text wrap, and let its box grow to fit it."],
  rotated: [much("is tilted or squeezed"), "Keep the text level and in its normal shape."],
  overflowing: [much("runs off the side of the screen"), "Make the page fit the width of the screen."],
  "many-fonts": [(f) => `The text uses ${whole(f)} fonts`, "Use one font for the main text."],
  "many-colours": [
    (f) => `The text uses ${whole(f)} colours`,
    "Use one colour for the main text: #222, or #eee on a dark page.",
  ],
  "many-sizes": [(f) => `The text uses ${whole(f)} sizes`, "Use one size for the main text: 18 px (14 pt)."],
  "little-text": ["There is little text to read", "Put the explanation on the page as text."],
  "weak-headings": [
    ({ value }) => (value === 0 ? "No clear headings" : "The headings do not stand out"),
    "Make headings bold and 1.5 times the size of the text, and the title 2 times.",
  ],
  "few-headings": ["Long text with few headings", "Add a heading about every 120 words."],
  "no-contents": ["No table of contents", "Add a short table of contents near the top."],
  "no-figures": [
    "No figures in the first screens",
    "After the first paragraph, add a large picture or diagram that explains the subject.",
  ],
  "distorted-pictures": ["Some pictures are stretched", "Keep each picture's own shape."],
  "broken-pictures": [
    (f) => (f.value === 1 ? "A picture did not load" : `${whole(f)} pictures did not load`),
    "Repair or remove the pictures that do not load.",
  ],
  moving: ["Something keeps moving", "Stop animations and videos from playing by themselves."],
  "text-covered": [
    (f) => `Something covers ${asPercent(f)} of the first text`,
    "Remove the pop-ups and fixed bars that lie over the text.",
  ],
  "screen-covered": [
    (f) => `Banners or pop-ups cover ${asPercent(f)} of the screen`,
    "Remove the pop-ups and fixed bars that lie over the text.",
  ],
  ads: [(f) => `Ads fill ${asPercent(f)} of the screen`, "Remove the ads, or move them below the article."],
  "ads-in-text": [
    (f) => `${whole(f)} ads break up the text`,
    "Remove the ads, or move them below the article.",
  ],
  "little-room": [
    (f) => `The article gets only ${asPercent(f)} of the screen`,
    "Give the article at least a quarter of the screen.",
  ],
  "late-start": [
    "The text starts far down the page",
    "Start the explanation within 500 px of the top of the page.",
  ],
  clutter: [
    (f) => `About ${whole(f)} links and buttons around the text`,
    "Keep at most 20 links and buttons around the article.",
  ],
  "unclear-article": [
    "Parts of the article look crowded or unclear",
    "Give the marked parts of the article more space and a plain background.",
  ],
  "busy-surroundings": ["The page around the text looks busy", "Make the marked parts of the page plainer."],
  ...partFaults,
  "unclear-picture": [
    "Parts of the page look crowded or unclear",
    "Give the marked parts larger text, more space and a plain background.",
  ],
} satisfies Record<string, FaultWords>;

const merits = {
  "good-size": (f) => `Good text size: ${tenths(f)} px`,
  "good-lines": "Good line length",
  "good-spacing": "Good space between lines",
  "good-contrast": "The text stands out well",
  "short-paragraphs": "Short paragraphs",
  "clear-headings": "Clear headings",
  "many-headings": "Headings break up the text",
  contents: "Table of contents",
  figures: "Figures with the text",
  "clean-article": "The article looks clean and open",
  "calm-surroundings": "The page around the text looks tidy",
  ...partMerits,
  "clean-picture": "The page looks clean and open",
} satisfies Record<string, ReasonWords>;

/** For the reasons whose full words hold a measurement. */
const briefs = {
  "small-text": "Small text",
  "huge-text": "Very large text",
  "long-lines": "Long lines",
  "short-lines": "Very short lines",
  "loose-lines": "Lines far apart",
  "faint-text": "Faint text",
  capitals: "Capital letters",
  italic: "Slanted letters",
  underlined: "Lines under the text",
  centred: "Text in the middle",
  "end-aligned": "Text on the wrong side",
  justified: "Uneven spaces",
  monospace: "Typewriter letters",
  decorative: "Fancy letters",
  shadowed: "Letters with shadows",
  blurred: "Blurred text",
  "on-picture": "Text on a picture",
  "loud-background": "Strong background colour",
  "loud-text": "Strong text colour",
  "many-links": "Many links",
  overlapping: "Text runs together",
  clipped: "Text is cut off",
  rotated: "Tilted text",
  overflowing: "Wider than the screen",
  "many-fonts": "Many kinds of letters",
  "many-colours": "Many colours",
  "many-sizes": "Many text sizes",
  "broken-pictures": "Missing pictures",
  "text-covered": "Something covers the text",
  "screen-covered": "Pop-ups in the way",
  ads: "Many ads",
  "ads-in-text": "Ads inside the text",
  "little-room": "Little room for the text",
  clutter: "Many links around the text",
  "good-size": "Good text size",
};

export const visibility = visibilityMessages(faults, merits, briefs, {
  "not-a-picture": "This file is not a whole PNG or JPEG picture.",
  "picture-size":
    "The picture must be at least 100 pixels on each side, and at most 120 million pixels in all.",
  blank: "The picture is blank.",
});
