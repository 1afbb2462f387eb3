"use client";

import { ArrowUpDown } from "lucide-react";
import { type ReactElement, useRef, useState } from "react";
import type { Cards } from "@/lib/features/search/cards";
import { useText } from "../_components/live-text";
import { sendAnswer } from "../_components/outbox";
import { useKeys } from "../_components/use-keys";
import { WordBar } from "../_components/word-bar";
import { ResultCard } from "./result-card";
import type { Flip } from "./snippet";
import { useCards } from "./use-cards";
import { useSteadyOrder } from "./use-steady-order";

/** `ownWords` is false when the marks are a typical learner's, which this learner's answers cannot change. */
type Props = { initial: Cards; query: string; language: string; ownWords: boolean };

export function ResultList({ initial, query, language, ownWords }: Props): ReactElement {
  const t = useText();
  const list = useRef<HTMLOListElement>(null);
  const latest = useCards(initial, query, list);
  const { cards, catchUp } = useSteadyOrder(latest.cards, list);
  const [flips, setFlips] = useState<Flip[]>([]);
  const last = flips.at(-1);
  const ranked = latest.cards.filter((card) => card.ranked).length;
  const done = ranked === latest.cards.length;

  function flip(next: Flip): void {
    sendAnswer(next);
    setFlips([...flips, next]);
  }
  function undo({ before, ...undone }: Flip): void {
    sendAnswer({ ...undone, known: before });
    setFlips(flips.slice(0, -1));
  }
  function focusCard(step: number): void {
    const items = [...(list.current?.children ?? [])];
    const at = items.findIndex((item) => item.contains(document.activeElement));
    const item = items[Math.min(items.length - 1, Math.max(0, at + step))];
    item?.querySelector("a")?.focus({ preventScroll: true });
    item?.scrollIntoView({ block: "nearest" });
  }
  useKeys({ j: () => focusCard(1), k: () => focusCard(-1) });

  return (
    <section aria-label={t.results} data-ranked={done || undefined}>
      <div className="flex h-6 items-center gap-3 text-sm text-soft">
        <span role="status" className="shrink-0">
          {latest.lost && !done ? t.connectionLost : t.progress(ranked, latest.cards.length)}
        </span>
        <span aria-hidden className="h-0.5 flex-1 bg-line">
          <span
            className={`block h-full origin-left bg-accent transition duration-500 ${done ? "opacity-0" : ""}`}
            style={{ transform: `scaleX(${ranked / latest.cards.length})` }}
          />
        </span>
      </div>
      <ol ref={list} className="relative">
        {cards.map((card, place) => (
          <ResultCard
            key={card.url}
            card={card}
            moved={card.providerRank - (latest.firstRank + place)}
            isNearTop={place < 3}
            query={query}
            flips={flips}
            onFlip={ownWords ? flip : null}
          />
        ))}
      </ol>
      <div className="pointer-events-none fixed inset-x-3 bottom-3 z-20 mx-auto grid max-w-xl grid-cols-1 gap-2 *:pointer-events-auto">
        {catchUp && (
          <button
            type="button"
            onClick={catchUp}
            className="button button-main justify-self-center rounded-full shadow-lg"
          >
            <ArrowUpDown /> {t.betterOrder}
          </button>
        )}
        {last && (
          <div className="rounded-2xl border border-line bg-card py-2 pr-2 pl-4 shadow-lg">
            <WordBar word={last} language={language} onUndo={() => undo(last)} />
          </div>
        )}
      </div>
    </section>
  );
}
