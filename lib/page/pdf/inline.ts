// A block's lines as running text, with its bold, italics, code, indices and the marks of notes.
import { element, type Node } from "../tree";
import { runsOf } from "./collections";
import type { Span, TextLine } from "./pieces";
import type { Speller } from "./spelling";

type Writing = {
  /** The `id` of the note that has this mark. */
  noteOf(mark: string): string | undefined;
  /** Tags to do without, such as bold in a heading. */
  plain: string[];
};

const MARK = /^(?:\d{1,3}|[a-z]|[*∗†‡§¶⋆]{1,3})(?: ?[,–-] ?(?:\d{1,3}|[a-z*∗†‡§¶⋆]))*,?$/;
/** After anything shorter, as in "m2", a raised number is a power. */
const BEFORE_MARK = /(?:\p{L}{3}|\p{L}{2}[)\]]|[.,;:!?”’"])\s?$/u;

/** Joins lines into one, and mends the words that were broken between them. */
export function joinedSpans(lines: TextLine[], speller: Speller): Span[] {
  const spans: Span[] = [];
  let before = "";
  for (const line of lines) {
    const last = spans.at(-1);
    if (last && /\S[-‐]$/.test(before.slice(-2)))
      last.text = last.text.slice(0, -1) + speller.hyphenBetween(before.slice(0, -1), line.text);
    else if (last && !/\S[—–]$|\w\/$|:\/\/$/.test(before.slice(-3)) && !isBrokenAddress(before, line.text))
      last.text += " ";
    for (const span of line.spans) {
      const open = spans.at(-1);
      if (
        open &&
        open.shift === span.shift &&
        tagOf(open) === tagOf(span) &&
        open.face.isMath === span.face.isMath
      )
        open.text += span.text;
      else spans.push({ ...span });
    }
    before = line.text;
  }
  for (const span of spans) span.text = speller.withLigatures(span.text);
  return spans;
}

function isBrokenAddress(before: string, after: string): boolean {
  return (
    before.endsWith(".") &&
    /^(?:https?:\/\/|www\.)/.test(before.slice(before.lastIndexOf(" ") + 1)) &&
    /^[a-z]/.test(after)
  );
}

function tagOf({ face, shift }: Span): string {
  return shift ?? (face.isMono ? "code" : face.isBold ? "b" : face.isItalic ? "i" : "");
}

export function inlineNodes(spans: Span[], { noteOf, plain }: Writing): Node[] {
  const keptTag = (span: Span): string => (plain.includes(tagOf(span)) ? "" : tagOf(span));
  // A word stays in one piece, so that it can be looked up, even if its letters differ in type.
  const isInWord = (span: Span, last: Span): boolean =>
    !span.shift &&
    !last.shift &&
    !last.face.isMono &&
    !span.face.isMono &&
    /\p{L}$/u.test(last.text.slice(-2)) &&
    /^\p{L}/u.test(span.text);
  let before = "";
  return runsOf(spans, (span, last) => keptTag(span) === keptTag(last) || isInWord(span, last)).flatMap(
    (run, at, runs): Node[] => {
      const text = run.map((span) => span.text).join("");
      const tag = keptTag(run.reduce((long, span) => (span.text.length > long.text.length ? span : long)));
      const [shown, lead] = [text.trim(), before];
      before = run.at(-1)?.face.isMath ? "" : text.slice(-5);
      if (!tag || !shown) return [text];
      const opensWord =
        (lead === "" ? at === 0 : lead.endsWith(" ")) && /^\p{L}{2}/u.test(runs[at + 1]?.[0]?.text ?? "");
      const note = at > 0 && /\p{L}{2}|[\d)]$/u.test(lead) ? noteOf(shown) : undefined;
      const isMark =
        tag === "sup" &&
        MARK.test(shown) &&
        (BEFORE_MARK.test(lead) || opensWord || note !== undefined || at === 0);
      const space =
        text.endsWith(" ") || (isMark && /^\p{L}/u.test(runs[at + 1]?.[0]?.text ?? "")) ? [" "] : [];
      if (!isMark) return [element(tag, [shown]), ...space];
      // In brackets, so that it is no part of the word before it.
      const mark = `[${shown}]`;
      return [element("sup", [note ? element("a", [mark], { href: `#${note}` }) : mark]), ...space];
    },
  );
}

/** The spans without their first characters, such as a list's bullet. */
export function spansAfter(spans: Span[], length: number): Span[] {
  let left = length;
  return spans.flatMap((span) => {
    const text = span.text.slice(Math.max(0, left));
    left -= span.text.length;
    return text ? [{ ...span, text }] : [];
  });
}
