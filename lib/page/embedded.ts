// A picture inside a file is named `embedded:REF`, and is decoded only when it is shown.
// In a zip, REF is the percent-encoded path.

export const EMBEDDED = "embedded:";

export const hasEmbedded = (html: string): boolean => html.includes(` src="${EMBEDDED}`);
