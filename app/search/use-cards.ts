import { type RefObject, useEffect, useState } from "react";
import type { Cards } from "@/lib/features/search/cards";
import { useOutbox } from "../_components/outbox";
import { sitePath } from "../_components/paths";

const SCROLL_PAUSE_MS = 300;

/** The provider ranks of the cards that have been on screen. */
function useShown(list: RefObject<HTMLElement | null>, enabled: boolean): string {
  const [shown, setShown] = useState("");
  useEffect(() => {
    if (!enabled) return;
    const seen = new Set<string>();
    let timer: number | undefined;
    const observer = new IntersectionObserver((entries) => {
      for (const { target, isIntersecting } of entries)
        if (isIntersecting) seen.add(target.getAttribute("data-result") as string);
      clearTimeout(timer);
      timer = window.setTimeout(() => setShown([...seen].join()), SCROLL_PAUSE_MS);
    });
    for (const card of list.current?.children ?? []) observer.observe(card);
    return () => {
      clearTimeout(timer);
      observer.disconnect();
    };
  }, [list, enabled]);
  return shown;
}

/** The cards as the server last ranked them. They are asked for again when more are shown, and after answers. */
export function useCards(
  initial: Cards,
  query: string,
  list: RefObject<HTMLElement | null>,
): Cards & { lost: boolean } {
  const [latest, setLatest] = useState({ ...initial, lost: false });
  const shown = useShown(
    list,
    latest.cards.every(({ ranked }) => ranked),
  );
  const { saves } = useOutbox();
  const [savesAtStart] = useState(saves);
  const answered = saves - savesAtStart;

  useEffect(() => {
    if (initial.settled && !shown && !answered) return;
    const events = new EventSource(
      sitePath(`/api/search/stream?${query}&shown=${shown}${answered ? "&stored" : ""}`),
    );
    events.onmessage = ({ data }) => {
      const cards: Cards = JSON.parse(data);
      setLatest({ ...cards, lost: false });
      if (cards.settled) events.close();
    };
    events.onerror = () => setLatest((last) => ({ ...last, lost: true }));
    return () => events.close();
  }, [initial.settled, query, shown, answered]);
  return latest;
}
