"use client";

import { Volume2 } from "lucide-react";
import { type ReactElement, useState } from "react";
import { useText } from "./live-text";
import { type Spoken, speak } from "./speech";

const WORD_RATE = 0.9;

export function SayButton({ word }: { word: string }): ReactElement {
  const t = useText();
  const [spoken, setSpoken] = useState<Spoken>("done");
  return (
    <>
      <button
        type="button"
        onClick={() => speak(word, WORD_RATE).then(setSpoken)}
        aria-label={t.say(word)}
        title={t.say(word)}
        className="chip px-2.5 text-accent"
      >
        <Volume2 />
      </button>
      {(spoken === "no-voice" || spoken === "failed") && (
        <span role="status" className="order-last basis-full text-sm font-normal text-soft">
          {t.reader.speechProblems[spoken]}
        </span>
      )}
    </>
  );
}
