import { type ReactElement, useEffect, useLayoutEffect, useRef, useState } from "react";
import { ShownGloss } from "./shown-gloss";

const MARKED = "[data-gloss]:is([data-new], .new-word)";
const MARGIN = 8;

/** The whole gloss of the marked word that the mouse points at. */
export function GlossTip({ language }: { language: string }): ReactElement | null {
  const tip = useRef<HTMLParagraphElement>(null);
  const [word, setWord] = useState<HTMLElement | null>(null);

  useEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal, passive: true };
    addEventListener(
      "pointerover",
      ({ pointerType, target }) =>
        setWord(pointerType === "mouse" ? (target as Element).closest<HTMLElement>(MARKED) : null),
      options,
    );
    for (const event of ["scroll", "keydown", "click"]) addEventListener(event, () => setWord(null), options);
    return () => listening.abort();
  }, []);

  useLayoutEffect(() => {
    const box = word?.getClientRects()[0];
    if (!box || !tip.current) return;
    const { offsetWidth, offsetHeight, style } = tip.current;
    const most = document.body.clientWidth - offsetWidth - MARGIN;
    const left = Math.max(MARGIN, Math.min(most, box.left + (box.width - offsetWidth) / 2));
    style.translate = `${left}px ${box.top - offsetHeight}px`;
  }, [word]);

  const { gloss, doubt } = word?.dataset ?? {};
  if (!gloss && doubt === undefined) return null;
  return (
    <p
      ref={tip}
      role="tooltip"
      className="pointer-events-none fixed top-0 left-0 z-30 max-w-80 rounded-lg border border-line bg-card px-2.5 py-1 text-base/6 font-medium shadow-lg"
    >
      <ShownGloss gloss={gloss} inDoubt={doubt !== undefined} language={language} />
    </p>
  );
}
