import type { ReactElement } from "react";
import { occurrenceIn } from "@/lib/features/reader/client";
import type { MarkedWord, Segment } from "@/lib/features/search/snippet";
import { useText } from "../_components/live-text";
import type { CurrentWord } from "../_components/word-bar";

/** `before` is the learner's earlier answer on the word, which undoing restores. */
export type Flip = CurrentWord & { known: boolean; before: boolean | null; url: string };

export type Flipping = { flips: Flip[]; onFlip: ((flip: Flip) => void) | null };

const textOf = (segments: Segment[]): string =>
  segments.map((segment) => (typeof segment === "string" ? segment : segment.text)).join("");

/** Text in which a click on a marked word says that the learner knows it. */
export function Snippet({
  segments,
  url,
  flips,
  onFlip,
}: Flipping & { segments: Segment[]; url: string }): ReactElement {
  const t = useText();

  function marked({ text, lemma, gloss, answered }: MarkedWord, at: number): ReactElement {
    if (!onFlip)
      return (
        <span key={at} title={gloss ?? undefined} className="new-word">
          {text}
        </span>
      );
    const said = flips.findLast((flip) => flip.lemma === lemma)?.known;
    const start = textOf(segments.slice(0, at)).length;
    const word = occurrenceIn(textOf(segments), { lemma, start, end: start + text.length });
    const flip: Flip = { ...word, gloss, url, known: !said, before: said ?? (answered ? false : null) };
    return (
      <button
        key={at}
        type="button"
        title={[gloss, t.clickIfKnown].filter(Boolean).join("\n")}
        aria-pressed={Boolean(said)}
        // The second click of a double click would take the first back.
        onClick={({ detail }) => detail < 2 && onFlip(flip)}
        className={`rounded-sm select-text hover:bg-new-tint ${said ? "" : "new-word"}`}
      >
        {text}
      </button>
    );
  }

  return (
    <span lang="en">
      {segments.map((segment, at) => (typeof segment === "string" ? segment : marked(segment, at)))}
    </span>
  );
}
