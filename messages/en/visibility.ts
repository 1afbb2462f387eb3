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
  "small-text": [(f) => `${the(f)} text is small: ${tenths(f)} px`, "Set the main text at 16 px or more."],
  "huge-text": [much("is very large"), "Set the main text between 16 and 22 px."],
  "long-lines": [
    (f) => `${the(f)} lines are long: about ${whole(f)} letters`,
    "Make the text column narrower, to about 70 letters a line.",
  ],
  "short-lines": [much("is in very short lines"), "Make the text column wider, to about 70 letters a line."],
  "tight-lines": [(f) => `${the(f)} lines are close together`, "Set the line height to about 1.5."],
  "loose-lines": [much("has lines that are far apart"), "Bring the line height down to about 1.5."],
  "tight-letters": [(f) => `${the(f)} letters are too close together`, "Use normal letter spacing."],
  "wide-letters": [(f) => `${the(f)} letters are far apart`, "Use normal letter spacing."],
  "tight-words": [(f) => `${the(f)} words are too close together`, "Use normal word spacing."],
  "wide-words": [(f) => `${the(f)} words are far apart`, "Use normal word spacing."],
  "faint-text": [
    (f) => `${the(f)} text is ${f.value < 4.5 ? "faint" : "a little faint"}: contrast ${tenths(f)} to 1`,
    "Raise the contrast between text and background to 7 to 1 or more.",
  ],
  "thin-text": [(f) => `${the(f)} letters are thin`, "Use a normal font weight for the main text."],
  "bold-text": [
    (f) => (f.partly ? "Much of the text is bold" : "The text is bold"),
    "Keep bold for key words.",
  ],
  "long-paragraphs": [
    (f) => `${the(f)} paragraphs are long`,
    "Break long paragraphs into a few sentences each.",
  ],
  "no-gaps": [
    (f) => `Little space between ${f.partly ? "some " : ""}paragraphs`,
    "Leave about one line of space between paragraphs.",
  ],
  "no-margin": [
    (f) => `${the(f)} text runs to the edge of the screen`,
    "Leave a margin on both sides of the text.",
  ],
  capitals: [much("is in capital letters"), "Use capital letters only for short labels."],
  italic: [much("is in italics"), "Keep italics for a few words at a time."],
  underlined: [much("has a line under or through it"), "Underline only links."],
  centred: [much("is centred"), "Start every line of a paragraph at the same edge."],
  "end-aligned": [much("is lined up on the wrong side"), "Start every line of a paragraph at the same edge."],
  justified: [much("is stretched to both edges"), "Do not justify the text: it makes the spaces uneven."],
  monospace: [much("is in a typewriter font"), "Keep fixed-width fonts for code."],
  decorative: [much("is in a fancy font"), "Use a plain font for the main text."],
  shadowed: [much("has a shadow or an outline"), "Take shadows and outlines off the main text."],
  blurred: [much("is blurred"), "Take the blur off the text."],
  "on-picture": [much("is on a picture or a pattern"), "Put the text on a plain background."],
  "loud-background": [much("is on a very strong colour"), "Put the text on a calm colour."],
  "loud-text": [much("is in a very strong colour"), "Use a calm colour for the main text."],
  "many-links": [much("is links"), "Use fewer links in the text."],
  overlapping: [much("runs into other text"), "Give each line and block room of its own."],
  clipped: [much("is cut off"), "Let the text wrap, and let its box grow to fit it."],
  rotated: [much("is tilted or squeezed"), "Keep the text level and in its normal shape."],
  overflowing: [much("runs off the side of the screen"), "Make the page fit the width of the screen."],
  "many-fonts": [(f) => `The text uses ${whole(f)} fonts`, "Use one font for the main text."],
  "many-colours": [(f) => `The text uses ${whole(f)} colours`, "Use one colour for the main text."],
  "many-sizes": [(f) => `The text uses ${whole(f)} sizes`, "Use one size for the main text."],
  "little-text": ["There is little text to read", "Put the explanation on the page as text."],
  "weak-headings": [
    ({ value }) => (value === 0 ? "No clear headings" : "The headings do not stand out"),
    "Use headings that are clearly larger than the text.",
  ],
  "few-headings": ["Long text with few headings", "Add a heading every few paragraphs."],
  "no-contents": ["No table of contents", "Add a short table of contents near the top."],
  "no-figures": ["No figures in the first screens", "Add a picture or a diagram that explains the subject."],
  "distorted-pictures": ["Some pictures are stretched", "Keep each picture's own shape."],
  "broken-pictures": [
    (f) => (f.value === 1 ? "A picture did not load" : `${whole(f)} pictures did not load`),
    "Repair or remove the pictures that do not load.",
  ],
  moving: ["Something keeps moving", "Stop animations and videos from playing by themselves."],
  "text-covered": [
    (f) => `Something covers ${asPercent(f)} of the first text`,
    "Move banners and pop-ups off the text.",
  ],
  "screen-covered": [
    (f) => `Banners or pop-ups cover ${asPercent(f)} of the screen`,
    "Remove pop-ups, and make fixed bars smaller.",
  ],
  ads: [(f) => `Ads fill ${asPercent(f)} of the screen`, "Give ads less room."],
  "ads-in-text": [(f) => `${whole(f)} ads break up the text`, "Move ads out from between the paragraphs."],
  "little-room": [
    (f) => `The article gets only ${asPercent(f)} of the screen`,
    "Give the article more of the screen.",
  ],
  "late-start": ["The text starts far down the page", "Start the explanation near the top of the page."],
  clutter: [
    (f) => `About ${whole(f)} links and buttons around the text`,
    "Show fewer links and buttons around the article.",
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
