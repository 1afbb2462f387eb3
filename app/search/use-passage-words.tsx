import { type ReactElement, type ReactNode, useState } from "react";
import { GlossTip } from "../_components/gloss-tip";
import { sendAnswer } from "../_components/outbox";
import { usePointer } from "../_components/pointer";
import { AnswerButtons } from "../_components/word-answer";
import { WordBar } from "../_components/word-bar";
import { WordSheet } from "../_components/word-sheet";
import type { Flip, Flipping, PassageWord } from "./marked-text";
import { useRemembered } from "./use-remembered";

type PassageWords = { flipping: Flipping; wordBar: ReactNode; overlays: ReactElement };

/** What the learner says of the words in a search's passages. `ownWords` is false in a preview. */
export function usePassageWords(id: string, language: string, ownWords: boolean): PassageWords {
  const [flips, setFlips] = useRemembered<Flip[]>(id, "flips", []);
  const [sheet, setSheet] = useState<{ word: PassageWord; anchor?: Element; isWhole?: boolean } | null>(null);
  const last = flips.at(-1);
  usePointer();

  function flip(next: Flip): void {
    sendAnswer(next);
    setFlips([...flips, next]);
  }
  function undo(): void {
    if (last) sendAnswer({ ...last, known: last.before });
    setFlips(flips.slice(0, -1));
    setSheet(null);
  }
  function tap(word: PassageWord, anchor?: Element): void {
    if (word.known !== null) flip({ ...word, known: word.known });
    setSheet({ word, anchor });
  }
  function answer(word: PassageWord, said: Pick<Flip, "known" | "study">): void {
    flip({ ...word, study: false, ...said, before: word.known ?? word.before });
    setSheet(null);
  }

  return {
    flipping: { flips, onFlip: ownWords ? flip : null, onTap: tap },
    wordBar: last && (
      <div className="rounded-2xl border border-line bg-card py-2 pr-2 pl-4 shadow-lg">
        <WordBar
          word={last}
          language={language}
          onMore={() => setSheet({ word: last, isWhole: true })}
          // Taking the answer back would leave the word in the review.
          onUndo={last.study ? null : undo}
        />
      </div>
    ),
    overlays: (
      <>
        <GlossTip language={language} />
        {sheet && (
          <WordSheet
            {...sheet}
            language={language}
            onClose={() => setSheet(null)}
            footer={
              ownWords && (
                <AnswerButtons
                  word={sheet.word}
                  onAnswer={(said) => answer(sheet.word, said)}
                  onUndo={undo}
                />
              )
            }
          />
        )}
      </>
    ),
  };
}
