import { ChevronDown, Sparkles } from "lucide-react";
import { type ReactElement, useState } from "react";
import type { KeyWord } from "@/lib/features/reader";
import { ENOUGH_COVERAGE, isLikelyKnown, percent } from "@/lib/features/reader/client";
import { ask } from "../_components/ask";
import { useText } from "../_components/live-text";
import { Notice } from "../_components/notice";
import { StudyList } from "../_components/study-list";

const MOST_WORDS = 10;

type Props = {
  /** The words that matter most to the text, in order. More than are shown, as the learner may know some. */
  keyLemmas: string[];
  /** What names the text to the server. */
  source: object;
  url: string;
  language: string;
  coverage: number;
  /** What is believed of a word, and what knowing it would add to the coverage. */
  weigh(lemma: string): { probability: number; gain: number };
};

/** A few words to learn first, and what they gain. Both follow the learner's clicks. */
export function BeforeYouRead({ keyLemmas, source, url, language, coverage, weigh }: Props): ReactElement {
  const t = useText();
  const [found, setFound] = useState<KeyWord[] | null>(null);
  const [isLost, setLost] = useState(false);
  const [unticked, setUnticked] = useState<string[]>([]);

  async function load(): Promise<void> {
    const words = await ask<KeyWord[]>("key-words", source);
    setLost(!words && !found);
    if (words) setFound(words);
  }

  const offered: string[] = [];
  let reached = coverage;
  for (const lemma of found?.map((word) => word.lemma) ?? keyLemmas) {
    if (offered.length === MOST_WORDS || reached >= ENOUGH_COVERAGE) break;
    if (isLikelyKnown(weigh(lemma).probability)) continue;
    offered.push(lemma);
    reached += weigh(lemma).gain;
  }
  if (offered.length === 0)
    return (
      <p className="flex min-h-18 items-center rounded-2xl bg-tint px-4 py-3 leading-6 sm:min-h-12">
        {coverage >= ENOUGH_COVERAGE ? t.reader.ready : t.reader.noKeyWords}
      </p>
    );

  const ticked = offered.filter((lemma) => !unticked.includes(lemma));
  const after = ticked.reduce((sum, lemma) => sum + weigh(lemma).gain, coverage);
  const words = found
    ?.filter(({ lemma }) => offered.includes(lemma))
    .map((word) => ({ ...word, url, remark: t.reader.times(word.count) }));
  return (
    <details
      onToggle={({ currentTarget }) => currentTarget.open && load()}
      className="group rounded-2xl bg-tint"
    >
      <summary className="flex items-center gap-3 rounded-2xl px-4 py-3 leading-6">
        <Sparkles className="text-accent" />
        <span className="flex flex-1 gap-x-2 max-sm:flex-col">
          <b>{t.reader.beforeYouRead}</b>{" "}
          <span>{t.reader.gain(ticked.length, percent(coverage), percent(after))}</span>
        </span>
        <ChevronDown className="transition-transform group-open:rotate-180" />
      </summary>
      <div className="px-4 pb-4">
        {words ? (
          <StudyList words={words} language={language} onUnticked={setUnticked} />
        ) : isLost ? (
          <Notice tone="bad" action={{ label: t.tryAgain, run: load }}>
            {t.connectionLost}
          </Notice>
        ) : (
          <p className="hint">{t.reader.findingMeanings}</p>
        )}
      </div>
    </details>
  );
}
