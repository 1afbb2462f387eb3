// Changes to a marked text, which keep the other marks in their places until it has been checked again.
import type { Writing } from "@/lib/features/check";

export type TextEdit = { start: number; end: number; text: string };

export const edited = (whole: string, { start, end, text }: TextEdit): string =>
  whole.slice(0, start) + text + whole.slice(end);

export function withEdit(writing: Writing, edit: TextEdit): Writing {
  const growth = edit.text.length - (edit.end - edit.start);
  function moved<Mark extends { start: number; end: number }>(mark: Mark): Mark[] {
    const { start, end } = mark;
    if (end <= edit.start) return [mark];
    if (start >= edit.end) return [{ ...mark, start: start + growth, end: end + growth }];
    // A sentence keeps its mark when one of its words is swapped.
    const holdsEdit = start <= edit.start && end >= edit.end && end - start > edit.end - edit.start;
    return holdsEdit ? [{ ...mark, end: end + growth }] : [];
  }
  return {
    ...writing,
    text: edited(writing.text, edit),
    hardWords: writing.hardWords.flatMap(moved),
    longSentences: writing.longSentences.flatMap(moved),
  };
}
