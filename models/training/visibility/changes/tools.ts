// Controlled changes to a page. A damaged copy must score below its original, and a harmless one the same.
import type { FaultCode } from "@/lib/visibility/factors";
import type { Edit, Marks } from "./stage";

/** Chooses by the strength of the change: mild, clear or severe. */
export type By = <T>(mild: T, clear: T, severe: T) => T;

export type Change = {
  edit: (by: By, key: string, marks: Marks) => Edit;
  /** The reasons that point at this damage. A harmless change has none. */
  shows: FaultCode[];
  /** Leaves out the pages that it would not make worse. */
  suits?: (marks: Marks) => boolean;
};

export const TEXT = "[data-text]";
export const PROSE = "[data-p], [data-p] *";
export const ARTICLE = "[data-article]";
export const HEADINGS = ":is(h1, h2, h3, h4, h5, h6)";

export const styled = (
  selector: string,
  rules: (by: By, marks: Marks) => string,
  ...shows: FaultCode[]
): Change => ({
  edit: (by, _, marks) => ({ css: `${selector} { ${rules(by, marks)}; }` }),
  shows,
});
export const added = (html: (by: By, key: string) => string, ...shows: FaultCode[]): Change => ({
  edit: (by, key) => ({ top: html(by, key) }),
  shows,
});
export const each = (count: number, make: (at: number) => string): string =>
  Array.from({ length: count }, (_, at) => make(at)).join("");
export const inTurn = (rule: (at: number) => string, ...shows: FaultCode[]): Change => ({
  edit: (by) => ({ css: each(6, (at) => `[data-p="${at}"] { ${rule(at % by(4, 5, 6))}; }`) }),
  shows,
  suits: ({ paragraphs }) => paragraphs >= 8,
});
export const behindText = (background: (by: By) => string, ...shows: FaultCode[]): Change => ({
  edit: (by) => ({ css: `${ARTICLE} { background: ${background(by)}; } ${ARTICLE} * { background: none; }` }),
  shows,
});
export const floating = (style: string, text: string): string =>
  `<div style="position:fixed;z-index:99999;box-sizing:border-box;font:16px sans-serif;${style}">${text}</div>`;
export const inkAt = (percent: number): string => `color-mix(in srgb, var(--ink) ${percent}%, var(--paper))`;
export const noise = (frequency: number, opacity: number): string =>
  `url("data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg' width='200' height='200'><filter id='n'><feTurbulence baseFrequency='${frequency}' numOctaves='2'/></filter><rect width='200' height='200' filter='url(%23n)' opacity='${opacity}'/></svg>")`.replaceAll(
    "<",
    "%3C",
  );

export const COVERED: FaultCode[] = ["screen-covered", "text-covered"];
export const ADS: FaultCode[] = ["ads", "ads-in-text"];
export const SEEN: FaultCode[] = ["unclear-article", "busy-surroundings"];
