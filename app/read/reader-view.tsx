"use client";

import { type ReactElement, type ReactNode, useEffect, useMemo, useRef, useState } from "react";
import type { Opened } from "@/lib/features/reader";
import { percent } from "@/lib/features/reader/client";
import { GlossTip } from "../_components/gloss-tip";
import { useText } from "../_components/live-text";
import type { OwnLevel } from "../_components/use-level";
import { AnswerButtons } from "../_components/word-answer";
import { WordBar } from "../_components/word-bar";
import { WordSheet } from "../_components/word-sheet";
import { ArticleText } from "./article-text";
import { BeforeYouRead } from "./before-you-read";
import { FirstHints, Hints } from "./hints";
import { OptionsSheet } from "./options-sheet";
import { ReaderBar } from "./reader-bar";
import { SentenceTools } from "./sentence-tools";
import { useCurrentWord } from "./use-current-word";
import { useOptions } from "./use-options";
import { usePlace } from "./use-place";
import { usePredictions } from "./use-predictions";
import { useReadAloud } from "./use-read-aloud";
import { useTranslator } from "./use-translator";
import { focusWord, NEW_WORD } from "./words";

type Props = Omit<Opened, "parts"> & {
  target: string;
  url: string;
  level: OwnLevel;
  /** A preview shows a typical learner's marks, which this learner's answers cannot change. */
  isPreview: boolean;
  /** The text is cut down to its key passages. */
  isShort: boolean;
  /** Goes just above the text. */
  children?: ReactNode;
};

/** A tap opens a word's sheet, and "More" opens it whole. */
type OpenSheet = { kind: "word" | "whole word" | "options"; byKeys?: boolean };

export function ReaderView(props: Props): ReactElement {
  const { lemmas, counts, glossLanguage: language, url, target, part, text, isPreview } = props;
  const t = useText();
  const article = useRef<HTMLElement>(null);
  const predictions = usePredictions(article, props);
  const { current, show, answer, choose, undo, leave } = useCurrentWord(predictions, { url, text });
  const options = useOptions(props.options);
  const aloud = useReadAloud(article, options.speechRate);
  const translate = useTranslator(props.translating);
  const [sheet, setSheet] = useState<OpenSheet | null>(null);
  usePlace(article, props);
  // biome-ignore lint/correctness/useExhaustiveDependencies: these change where the words are.
  useEffect(() => predictions.glosses().refresh(), [options.typeSize, options.glosses]);

  function openSheet(kind: OpenSheet["kind"]): void {
    if (kind !== "options") aloud.stop();
    setSheet({ kind, byKeys: document.activeElement === current?.element });
  }
  function closeSheet(): void {
    setSheet(null);
    if (sheet?.byKeys && current) requestAnimationFrame(() => focusWord(current.element));
    else if (sheet?.kind === "word" && current?.word.known === null) leave();
  }

  /** A tap asks. That the learner asks about an unmarked word says that they do not know it. */
  function tap(word: HTMLElement): void {
    if (isPreview || word.matches(NEW_WORD)) show(word);
    else answer(word, { known: false });
    openSheet("word");
  }
  const flip = (word: HTMLElement): void =>
    isPreview ? show(word) : answer(word, { known: word.matches(NEW_WORD) });

  const places = useMemo(() => new Map(lemmas.map((lemma, place) => [lemma, place])), [lemmas]);
  const total = counts.reduce((sum, count) => sum + count, 0);
  function weigh(lemma: string): { probability: number; gain: number } {
    const place = places.get(lemma) ?? -1;
    const probability = predictions.probabilities[place] ?? 1;
    return { probability, gain: ((counts[place] ?? 0) * (1 - probability)) / (total || 1) };
  }
  const coverage = lemmas.reduce((share, lemma) => share - weigh(lemma).gain, 1);

  return (
    <>
      {!isPreview && (
        <BeforeYouRead
          {...{ url, language, coverage, weigh }}
          keyLemmas={props.keyLemmas}
          source={{ target, part, isShort: props.isShort }}
        />
      )}
      {props.children}
      <FirstHints options={options} />
      <ArticleText
        ref={article}
        html={props.html}
        language={language}
        typeSize={options.typeSize}
        glosses={options.glosses}
        onPress={(word) => predictions.glosses().fetch(word)}
        onTap={tap}
        onFlip={flip}
        onReach={show}
        onSwipe={leave}
      />
      {options.glosses !== "off" && <GlossTip language={language} />}
      <ReaderBar
        coverage={percent(coverage)}
        level={props.level}
        aloud={aloud}
        onOptions={() => openSheet("options")}
      >
        {current && sheet?.kind !== "word" && (
          <WordBar
            word={current.word}
            language={language}
            onMore={() => openSheet("whole word")}
            onUndo={undo}
          />
        )}
      </ReaderBar>
      {sheet?.kind === "options" && (
        <OptionsSheet options={options} onClose={closeSheet}>
          <p className="hint">
            <Hints />
          </p>
          {!translate && (
            <p className="hint">{props.translating.language ? t.reader.noTranslator : t.reader.noLanguage}</p>
          )}
        </OptionsSheet>
      )}
      {sheet && sheet.kind !== "options" && current && (
        <WordSheet
          {...{ text, language }}
          word={current.word}
          anchor={current.element}
          isWhole={sheet.kind === "whole word"}
          choosing={{ target, onChosen: choose }}
          onClose={closeSheet}
          footer={
            !isPreview && (
              <AnswerButtons
                word={current.word}
                onAnswer={(said) => {
                  closeSheet();
                  answer(current.element, said);
                }}
                onUndo={() => {
                  closeSheet();
                  undo?.();
                }}
              />
            )
          }
        >
          <SentenceTools
            word={current.word}
            language={props.translating.language}
            translate={translate}
            href={current.element.closest("a")?.href}
            onListen={() => {
              closeSheet();
              aloud.start(current.element);
            }}
          />
        </WordSheet>
      )}
    </>
  );
}
