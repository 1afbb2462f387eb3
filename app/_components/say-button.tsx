"use client";

import { Volume2 } from "lucide-react";
import type { ReactElement } from "react";
import { useText } from "./live-text";

function say(word: string): void {
  // A voice on the device is preferred, so that the word is sent nowhere.
  const voice = speechSynthesis
    .getVoices()
    .find(({ lang, localService }) => localService && lang.startsWith("en"));
  speechSynthesis.cancel();
  speechSynthesis.speak(
    Object.assign(new SpeechSynthesisUtterance(word), { lang: "en-US", rate: 0.9, voice }),
  );
}

export function SayButton({ word }: { word: string }): ReactElement {
  const label = useText().say(word);
  return (
    <button
      type="button"
      onClick={() => say(word)}
      aria-label={label}
      title={label}
      className="chip px-2.5 text-accent"
    >
      <Volume2 />
    </button>
  );
}
