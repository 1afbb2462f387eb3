import { type RefObject, useEffect, useEffectEvent, useRef, useState } from "react";
import type { ResultsView } from "@/lib/features/search";
import { useOutbox } from "../_components/outbox";
import { sitePath } from "../_components/paths";
import { type FetchedResults, fetchResults } from "./actions";
import { useRemembered } from "./use-remembered";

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
    for (const card of list.current?.querySelectorAll("[data-result]") ?? []) observer.observe(card);
    return () => {
      clearTimeout(timer);
      observer.disconnect();
    };
  }, [list, enabled]);
  return shown;
}

/** The search as the server last ranked it. It is ranked again after each answer, and on coming Back. */
export function useResults(
  { id, view: first }: FetchedResults,
  query: string,
  list: RefObject<HTMLElement | null>,
): ResultsView & { lost: boolean } {
  const [latest, setLatest] = useRemembered(id, "view", { id, view: first });
  // A new search, level or rule has the server draw the page again.
  const view = latest.id === id ? latest.view : first;
  const [lost, setLost] = useState(false);
  const shown = useShown(
    list,
    view.cards.every(({ ranked }) => ranked),
  );
  const { saves } = useOutbox();
  const done = useRef({ saves: view === first ? saves : -1, shown: "" });

  const isSettled = useEffectEvent(() => view.settled);
  const show = useEffectEvent((next: ResultsView) => {
    setLatest({ id, view: next });
    setLost(false);
  });

  // biome-ignore lint/correctness/useExhaustiveDependencies: a stream holds the rules that its page was drawn with.
  useEffect(() => {
    let events: EventSource | undefined;
    let isCurrent = true;
    async function update(): Promise<void> {
      const isStale = done.current.saves !== saves;
      const again = isStale ? await fetchResults(query, true).catch(() => null) : null;
      if (!isCurrent) return;
      if (again?.ok) {
        done.current.saves = saves;
        show(again.value.view);
      }
      const settled = again?.ok ? again.value.view.settled : !isStale && isSettled();
      if (settled && shown === done.current.shown) return;
      events = new EventSource(
        sitePath(`/api/search/stream?${query}&shown=${shown}${isStale ? "&stored" : ""}`),
      );
      events.onmessage = ({ data }) => {
        const next: ResultsView = JSON.parse(data);
        show(next);
        if (!next.settled) return;
        done.current = { saves, shown };
        events?.close();
      };
      events.onerror = () => setLost(true);
    }
    void update();
    return () => {
      isCurrent = false;
      events?.close();
    };
  }, [id, query, shown, saves]);

  return { ...view, lost };
}
