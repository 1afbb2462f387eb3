// What has changed from one check of a page to the next. The browser imports this file.
import { lookPoints, wayToEasy } from "@/lib/visibility/look-level";
import { percent } from "@/lib/vocabulary/prediction";
import type { CheckMessages } from "@/messages/check";

/** All that a later check is compared with. The author keeps it: the server stores nothing of a check. */
export type CheckSummary = {
  name: string;
  title: string;
  look: { score: number; faults: { code: string; text: string }[] } | null;
  words: { audience: number; coverage: number; hard: string[]; longSentences: number } | null;
};

export type ProgressLine = { text: string; trend: "better" | "worse" | "same" };

const WORDS_LISTED = 12;

/** A file may be saved under a new name, and a page may get a new title, but seldom both at once. */
export const isSameWork = (one: CheckSummary, other: CheckSummary): boolean =>
  one.name === other.name || (one.title !== "" && one.title === other.title);

function lineOn(rise: number, text: string): ProgressLine {
  return { text, trend: rise > 0 ? "better" : rise < 0 ? "worse" : "same" };
}

function lookLines(
  { look: before }: CheckSummary,
  { look: now }: CheckSummary,
  t: CheckMessages,
): ProgressLine[] {
  if (!before || !now) return [];
  const [from, to] = [lookPoints(before.score), lookPoints(now.score)];
  const way = wayToEasy(before.score, now.score);
  const only = (one: typeof now, other: typeof now): string[] =>
    one.faults
      .filter(({ code }) => !other.faults.some((fault) => fault.code === code))
      .map(({ text }) => text);
  return [
    lineOn(way ?? to - from, `${t.since.look(from, to)}${way ? ` ${t.wayToEasy(percent(way))}` : ""}`),
    ...only(before, now).map((text) => lineOn(1, t.since.mended(text))),
    ...only(now, before).map((text) => lineOn(-1, t.since.newFault(text))),
  ];
}

function wordLines(
  { words: before }: CheckSummary,
  { words: now }: CheckSummary,
  t: CheckMessages,
): ProgressLine[] {
  if (!before || !now || before.audience !== now.audience) return [];
  // One easier word in a page is worth about a tenth of a point.
  const [from, to] = [before, now].map(({ coverage }) => percent(coverage * 10) / 10) as [number, number];
  const listed = (one: typeof now, other: typeof now): string => {
    const others = new Set(other.hard);
    const words = one.hard.filter((word) => !others.has(word));
    return words.slice(0, WORDS_LISTED).join(", ") + (words.length > WORDS_LISTED ? ", …" : "");
  };
  const [gone, added] = [listed(before, now), listed(now, before)];
  const counts = (pair: [number, number], words: (from: number, to: number) => string): ProgressLine[] =>
    pair[0] === pair[1] ? [] : [lineOn(pair[0] - pair[1], words(...pair))];
  return [
    lineOn(to - from, t.since.coverage(from, to)),
    ...counts([before.hard.length, now.hard.length], t.since.hardWords),
    ...(gone ? [lineOn(1, t.since.wordsGone(gone))] : []),
    ...(added ? [lineOn(-1, t.since.wordsAdded(added))] : []),
    ...counts([before.longSentences, now.longSentences], t.since.longSentences),
  ];
}

export function progressSince(before: CheckSummary, now: CheckSummary, t: CheckMessages): ProgressLine[] {
  const lines = [...lookLines(before, now, t), ...wordLines(before, now, t)];
  const moved = lines.filter(({ trend }) => trend !== "same");
  if (before.words && now.words && before.words.audience !== now.words.audience)
    return [...moved, lineOn(0, t.since.otherAudience)];
  // A page that got its first score for the look has nothing to be the same as.
  const isAlike = !before.look === !now.look && !before.words === !now.words;
  return moved.length === 0 && lines.length > 0 && isAlike ? [lineOn(0, t.since.nothing)] : moved;
}
