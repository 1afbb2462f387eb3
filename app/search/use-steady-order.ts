import { type RefObject, useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from "react";
import type { Card } from "@/lib/features/search/cards";
import { useRemembered } from "./use-remembered";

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
      // It goes on from where a running slide has got to. Adding to that slide would cost a paint in every frame.
      const sliding = Number.parseFloat(getComputedStyle(card).translate.split(" ")[1] ?? "0");
      for (const slide of card.getAnimations()) slide.cancel();
      card.animate({ translate: [`0 ${before + sliding - card.offsetTop}px`, "0 0"] }, MOVE);
    }
  }, [list, order]);
}

const orderOf = (cards: Card[]): string => cards.map(({ providerRank }) => providerRank).join();

export type SteadyOrder = {
  cards: Card[];
  /** The learner is looking at the list, so nothing in it may move. */
  isHeld: boolean;
  catchUp: (() => void) | null;
};

/**
 * Follows the best order until the learner points, scrolls or tabs into the list. From then on they choose when.
 * A card that is no longer a result goes, unless `staysInPlace`.
 */
export function useSteadyOrder(
  id: string,
  ranking: string,
  best: Card[],
  list: RefObject<HTMLElement | null>,
  staysInPlace: (card: Card) => boolean,
): SteadyOrder {
  const [held, setHeld] = useRemembered<Card[] | null>(id, "order", null);
  const [heldFor, setHeldFor] = useState(ranking);
  if (heldFor !== ranking) {
    setHeldFor(ranking);
    setHeld(null);
  }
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

  /** Its figures follow the server. Its place, and a passage that has been shown, do not. */
  function steady(card: Card): Card[] {
    const now = best.find(({ url }) => url === card.url);
    if (!now) return staysInPlace(card) ? [card] : [];
    const { text, readerPath } = card.isPassage ? card : now;
    return [{ ...now, text, readerPath, versionOf: card.versionOf }];
  }
  const cards = held
    ? [...held.flatMap(steady), ...best.filter(({ url }) => !held.some((card) => card.url === url))]
    : best;
  if (
    heldFor === ranking &&
    held?.some((card) => !card.isPassage && cards.some(({ url, isPassage }) => url === card.url && isPassage))
  )
    setHeld(cards);

  useSlide(list, orderOf(cards));
  const isBest = orderOf(cards.filter((card) => !staysInPlace(card))) === orderOf(best);
  return { cards, isHeld: held !== null, catchUp: isBest ? null : () => setHeld(best) };
}
