// The parts of a report that the page and the command say in the same words.
import type { Change } from "@/lib/visibility/changes";
import { lookLevel, wayToEasy } from "@/lib/visibility/look-level";
import { percent } from "@/lib/vocabulary/prediction";
import type { Messages } from "@/messages";
import type { CheckSummary } from "./progress";
import type { Report } from "./report";

/** `text` is the fault, and `way` says how far a score that is still low has come. `gain` is over the change before. */
export type WordedChange = Pick<Change, "code" | "css" | "score" | "isTried"> & {
  text: string;
  advice: string;
  way: string | null;
  gain: number;
  /** Whether `css` makes the whole change. */
  isInCss: boolean;
};

const FILES_NAMED = 4;

export function wordedChanges({ changes, visibility }: Report, t: Messages): WordedChange[] {
  const start = visibility?.score ?? 0;
  return changes.map((change, at) => {
    const { code, css, score, isTried, isEdited, width, also } = change;
    const way = wayToEasy(start, score);
    const advice = [
      t.visibility.advice(change),
      also.map((other) => t.check.also(t.visibility.advice({ code: other }))),
      width ? t.check.width(width) : [],
    ];
    return {
      code,
      // As the page is now, and not as the changes before would leave it.
      text: t.visibility.reason(visibility?.reasons.find((reason) => reason.code === code) ?? change),
      advice: advice.flat().join(" "),
      css,
      score,
      gain: score - (changes[at - 1]?.score ?? start),
      way: way ? t.check.wayToEasy(percent(way)) : null,
      isTried,
      isInCss: isTried && !isEdited,
    };
  });
}

/** Whether a page has faults that must wait for its next check. */
export const needsMore = (changes: WordedChange[]): boolean =>
  changes.length > 1 && changes.every(({ score }) => lookLevel(score) !== "easy");

/** What the author can do about a check that fell short. It `wantsFolder` if giving the page's folder would help. */
export function nextStep(
  { kind, seen, missing }: Report,
  t: Messages,
): { text: string; wantsFolder: boolean } | null {
  if (seen.problem === "private-address" && kind === "address")
    return { text: t.check.privateAddress(new URL(seen.hit.url).hostname), wantsFolder: true };
  const isStyle = (path: string): boolean => /\.css$/i.test(path);
  if (missing.length > 0) {
    const paths = missing.toSorted((a, b) => Number(isStyle(b)) - Number(isStyle(a)) || a.localeCompare(b));
    const names = paths.slice(0, FILES_NAMED).join(", ") + (paths.length > FILES_NAMED ? ", …" : "");
    return { text: (kind === "file" ? t.check.cameAlone : t.check.notInFolder)(names), wantsFolder: true };
  }
  if (seen.problem === "styles-missing") return { text: t.check.stylesElsewhere, wantsFolder: false };
  return kind === "picture" ? { text: t.check.pixelsOnly, wantsFolder: false } : null;
}

export function summaryOf({ kind, seen, visibility, writing }: Report, t: Messages): CheckSummary {
  return {
    // Each screenshot of a page has a new name.
    name: kind === "picture" || kind === "text" ? kind : seen.hit.url,
    title: seen.analysis?.extract.title ?? "",
    look: visibility && {
      score: visibility.score,
      faults: visibility.reasons
        .filter(({ effect }) => effect < 0)
        .map((reason) => ({ code: reason.code, text: t.visibility.brief(reason) })),
    },
    words: writing && {
      audience: writing.audience.size,
      coverage: writing.coverage,
      hard: writing.hardLemmas,
      longSentences: writing.longSentences.length,
    },
  };
}
