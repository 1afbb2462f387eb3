import { ArrowUpRight, Headphones, Languages } from "lucide-react";
import { type ReactElement, useState } from "react";
import type { Occurrence, Translated } from "@/lib/features/reader";
import { useText } from "../_components/live-text";
import { Notice } from "../_components/notice";
import { WordInSentence } from "../_components/sentence";
import type { Translate } from "./use-translator";

type Props = {
  word: Occurrence;
  language: string | null;
  translate: Translate | null;
  /** The link that the word is in. */
  href?: string;
  onListen(): void;
};

const TOOL = "chip chip-outlined min-h-10 whitespace-normal";

/** In a word's sheet: help with its whole sentence. */
export function SentenceTools({ word, language, translate, href, onListen }: Props): ReactElement {
  const { reader: t, tryAgain } = useText();
  const [translated, setTranslated] = useState<Translated | "waiting" | null>(null);

  async function request(): Promise<void> {
    setTranslated("waiting");
    setTranslated((await translate?.(word.sentence)) ?? null);
  }

  return (
    <>
      <div className="flex flex-wrap gap-2">
        {translate && (
          <button type="button" onClick={request} className={TOOL}>
            <Languages /> <span>{t.translate}</span>
          </button>
        )}
        <button type="button" onClick={onListen} className={TOOL}>
          <Headphones /> <span>{t.listenFromHere}</span>
        </button>
        {href && (
          <a href={href} className={TOOL}>
            <ArrowUpRight /> <span>{t.openLink}</span>
          </a>
        )}
      </div>
      {translated === "waiting" ? (
        <Notice>{t.translating}</Notice>
      ) : translated && "problem" in translated ? (
        <Notice tone="bad" action={{ label: tryAgain, run: request }}>
          {t.translationProblems[translated.problem]}
        </Notice>
      ) : (
        translated && (
          <Notice>
            <WordInSentence {...word} />
            <p lang={language ?? undefined} dir="auto" translate="no" className="my-1 text-lg">
              {translated.text}
            </p>
            <p className="text-sm text-soft">{t.byMachine}</p>
          </Notice>
        )
      )}
    </>
  );
}
