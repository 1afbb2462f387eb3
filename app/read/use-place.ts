import { type RefObject, useEffect, useEffectEvent } from "react";
import { FINISHED_SHARE, isFinished } from "@/lib/features/progress/client";
import { call } from "../_components/call";
import { savePlace } from "./actions";
import { goToShare, shareOnScreen } from "./share-of-text";

const PAUSE_MS = 1000;
/** A text is finished once its ending is this far up the screen. */
const ENDING_AT = 0.7;

type Visit = { target: string; title: string; part: number; place: number; isShort: boolean };

const endingTop = (): number =>
  document.querySelector("[data-ending]")?.getBoundingClientRect().top ?? Infinity;

/** Goes to where the learner stopped last time, and keeps the place. */
export function usePlace(
  article: RefObject<HTMLElement | null>,
  { target, title, part, place, isShort }: Visit,
): void {
  const save = useEffectEvent(
    (share: number) => void call(savePlace, { target, title, place: part - 1 + share }),
  );
  const resume = useEffectEvent((text: HTMLElement): (() => void) => {
    const share = place - (part - 1);
    save(share);
    if (share <= 0 || location.hash) return () => {};
    const go = (): void =>
      isFinished(share)
        ? scrollBy(0, text.getBoundingClientRect().bottom - innerHeight / 3)
        : goToShare(text, share);
    // Blocks are laid out only near the screen, so each go is more exact than the last.
    let frame = 0;
    function again(times: number): void {
      go();
      if (times > 0) frame = requestAnimationFrame(() => again(times - 1));
    }
    again(3);
    return () => cancelAnimationFrame(frame);
  });

  useEffect(() => {
    // A place among the key passages is no place in the text.
    if (isShort) return;
    const text = article.current as HTMLElement;
    const stopResuming = resume(text);
    let timer: number | undefined;
    function keep(): void {
      if (timer === undefined) return;
      clearTimeout(timer);
      timer = undefined;
      const share = endingTop() < innerHeight * ENDING_AT ? FINISHED_SHARE : shareOnScreen(text);
      // The menu is above the text, and going up to it must not lose the place.
      if (share) save(share);
    }
    function onScroll(): void {
      clearTimeout(timer);
      timer = window.setTimeout(keep, PAUSE_MS);
    }
    const left = new AbortController();
    addEventListener("scroll", onScroll, { passive: true, signal: left.signal });
    // The learner may leave before the pause is over.
    document.addEventListener("visibilitychange", keep, { signal: left.signal });
    const onClick = ({ target }: Event): unknown => (target as Element).closest("a[href]") && keep();
    addEventListener("click", onClick, { capture: true, signal: left.signal });
    return () => {
      stopResuming();
      clearTimeout(timer);
      left.abort();
    };
  }, [article, isShort]);
}
