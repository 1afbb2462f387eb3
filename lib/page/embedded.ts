// A picture inside a file is named `embedded:REF`, and is decoded only when it is shown.
// In a zip, REF is the percent-encoded path.
import { escapeAttribute } from "entities/escape";

export const EMBEDDED = "embedded:";

export const hasEmbedded = (html: string): boolean => html.includes(` src="${EMBEDDED}`);

/** Whether the text shows this picture. A file may hold others, which its owner never meant to be seen. */
export const showsEmbedded = (html: string, ref: string): boolean =>
  html.includes(` src="${escapeAttribute(EMBEDDED + ref)}"`);
