import { type RefObject, useEffect, useEffectEvent } from "react";
import { call } from "../_components/call";
import { savePlace } from "./actions";

const PAUSE_MS = 1000;

type Visit = { target: string; title: string; part: number; place: number };

/** Goes to where the learner stopped last time, and keeps the place. It is a block, so it holds on any screen. */
export function usePlace(
  article: RefObject<HTMLElement | null>,
  { target, title, part, place }: Visit,
): void {
  const save = useEffectEvent(
    (share: number) => void call(savePlace, { target, title, place: part - 1 + share }),
  );
  const resume = useEffectEvent((blocks: Element[]) => {
    const share = place - (part - 1);
    if (share > 0 && !location.hash) blocks[Math.round(share * blocks.length)]?.scrollIntoView();
    save(share);
  });

  useEffect(() => {
    const blocks = [...(article.current?.children ?? [])];
    resume(blocks);
    let timer: number | undefined;
    function onScroll(): void {
      clearTimeout(timer);
      timer = window.setTimeout(() => {
        const first = blocks.findIndex((block) => block.getBoundingClientRect().bottom > 1);
        if (first >= 0) save(first / blocks.length);
      }, PAUSE_MS);
    }
    addEventListener("scroll", onScroll, { passive: true });
    return () => {
      clearTimeout(timer);
      removeEventListener("scroll", onScroll);
    };
  }, [article]);
}
