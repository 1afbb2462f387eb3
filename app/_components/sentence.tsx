import type { ReactElement } from "react";
import type { Occurrence } from "@/lib/features/reader";

/** A word's sentence with the word in bold, or nothing when the word stands alone. */
export function WordInSentence({
  sentence,
  start,
  end,
  className = "hint",
}: Occurrence & { className?: string }): ReactElement | null {
  if (end - start === sentence.length) return null;
  return (
    <p lang="en" className={className}>
      {sentence.slice(0, start)}
      <b className="text-ink">{sentence.slice(start, end)}</b>
      {sentence.slice(end)}
    </p>
  );
}
