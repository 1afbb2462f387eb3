"use client";

import { useRouter } from "next/navigation";
import { type ReactElement, useState } from "react";
import type { WordToGloss } from "@/lib/features/reader";
import { useText } from "./live-text";
import { WordSheet } from "./word-sheet";

type Props = { word: WordToGloss; inDoubt: boolean; language: string };

/** Opens a kept word's entry, to choose the sense that it is kept with. */
export function ChangeSense({ word, inDoubt, language }: Props): ReactElement {
  const t = useText();
  const router = useRouter();
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        onClick={() => setIsOpen(true)}
        className="link shrink-0 cursor-pointer self-start justify-self-start"
      >
        {inDoubt ? t.chooseMeaning : t.otherMeaning}
      </button>
      {isOpen && (
        <WordSheet
          isWhole
          word={word}
          language={language}
          choosing={{ onChosen: () => router.refresh() }}
          onClose={() => setIsOpen(false)}
        />
      )}
    </>
  );
}
