import { type RefObject, useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from "react";
import type { Card } from "@/lib/features/search/cards";

const MOVE = { duration: 350, easing: "cubic-bezier(0.2, 0, 0, 1)" };

/** Slides each card from where it was to where the new order puts it. */
function useSlide(list: RefObject<HTMLElement | null>, order: string): void {
  const tops = useRef(new WeakMap<Element, number>());
  // biome-ignore lint/correctness/useExhaustiveDependencies: it is the change of order that moves the cards.
  useLayoutEffect(() => {
    const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
    for (const card of (list.current?.children ?? []) as Iterable<HTMLElement>) {
      const before = tops.current.get(card) ?? card.offsetTop;
      tops.current.set(card, card.offsetTop);
      if (still || before === card.offsetTop) continue;
      // Added to any slide that is still running, so that the card does not jump.
      card.animate({ translate: [`0 ${before - card.offsetTop}px`, "0 0"] }, { ...MOVE, composite: "add" });
    }
  }, [list, order]);
}

const orderOf = (cards: Card[]): string => cards.map(({ providerRank }) => providerRank).join();

/** Follows the best order until the learner points, scrolls or tabs into the list. From then on they choose when. */
export function useSteadyOrder(
  best: Card[],
  list: RefObject<HTMLElement | null>,
): { cards: Card[]; catchUp: (() => void) | null } {
  const [held, setHeld] = useState<Card[] | null>(null);
  const hold = useEffectEvent(() => setHeld((order) => order ?? best));
  useEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal, passive: true };
    for (const event of ["pointermove", "pointerdown", "focusin"])
      list.current?.addEventListener(event, hold, options);
    // Going to a new page of results scrolls to the top, which is not the learner's doing.
    addEventListener("scroll", () => scrollY > 0 && hold(), options);
    return () => listening.abort();
  }, [list]);

  const current = (card: Card): Card => best.find(({ url }) => url === card.url) ?? card;
  const cards = held
    ? [...held.map(current), ...best.filter(({ url }) => !held.some((card) => card.url === url))]
    : best;
  useSlide(list, orderOf(cards));
  return { cards, catchUp: orderOf(cards) === orderOf(best) ? null : () => setHeld(best) };
}
