"use client";
import { ArrowUpDown } from "lucide-react";
import { type ReactElement, type ReactNode, useRef } from "react";
import type { Card, ResultsView } from "@/lib/features/search";
import { ActionForm } from "../_components/action-form";
import { useText } from "../_components/live-text";
import { useKeys } from "../_components/use-keys";
import { type FetchedResults, setSiteRule } from "./actions";
import { Answer } from "./answer";
import { ResultCard } from "./result-card";
import { usePassageWords } from "./use-passage-words";
import { useResults } from "./use-results";
import { useSteadyOrder } from "./use-steady-order";

function Blocked({ site, name }: ResultsView["blocked"][number]): ReactElement {
  const t = useText();
  return (
    <ActionForm action={setSiteRule} className="hint flex flex-wrap items-center gap-2 py-2">
      <input type="hidden" name="host" value={site} />
      <span role="status">{t.blocked(name)}</span>
      <button type="submit" className="link">
        {t.undo}
      </button>
    </ActionForm>
  );
}

function Progress({ cards, lost }: { cards: Card[]; lost: boolean }): ReactElement {
  const t = useText();
  const ranked = cards.filter((card) => card.ranked).length;
  const read = cards.filter(({ readable }) => readable).length;
  const isDone = ranked === cards.length;
  return (
    <div className="flex h-6 items-center gap-3 text-sm text-soft">
      <span role="status" className="truncate">
        {isDone
          ? t.read(read, cards.length - read)
          : lost
            ? t.connectionLost
            : t.reading(ranked, cards.length)}
      </span>
      <span aria-hidden className="h-0.5 flex-1 bg-line">
        <span
          className={`block h-full origin-left bg-accent transition duration-500 ${isDone ? "opacity-0" : ""}`}
          style={{ transform: `scaleX(${ranked / cards.length})` }}
        />
      </span>
    </div>
  );
}

type Props = {
  fetched: FetchedResults;
  query: string;
  /** When it changes, the learner has asked for another order and another answer. */
  ranking: string;
  language: string;
  /** False when the marks are a typical learner's, which this learner's answers cannot change. */
  ownWords: boolean;
  wantsAnswer: boolean;
  easierPath: string | null;
  /** Goes between the answer and the cards. */
  children: ReactNode;
};

export function LiveResults({
  fetched,
  query,
  ranking,
  language,
  ownWords,
  wantsAnswer,
  easierPath,
  children,
}: Props): ReactElement {
  const t = useText();
  const { id } = fetched;
  const list = useRef<HTMLOListElement>(null);
  const view = useResults(fetched, query, list);
  const blockOf = ({ url }: Card): ResultsView["blocked"][number] | undefined =>
    view.blocked.find((result) => result.url === url);
  const { cards, isHeld, catchUp } = useSteadyOrder(
    id,
    ranking,
    view.cards,
    list,
    (card) => blockOf(card) !== undefined,
  );
  const { flipping, wordBar, overlays } = usePassageWords(id, language, ownWords);

  function focusCard(step: number): void {
    const items = [...(list.current?.querySelectorAll("[data-result]") ?? [])];
    const at = items.findIndex((item) => item.contains(document.activeElement));
    const item = items[Math.min(items.length - 1, Math.max(0, at + step))];
    item?.querySelector("a")?.focus({ preventScroll: true });
    item?.scrollIntoView({ block: "nearest" });
  }
  function showBetterOrder(): void {
    catchUp?.();
    // The button is about to go, and would take the focus with it.
    list.current?.focus({ preventScroll: true });
  }
  useKeys({ j: () => focusCard(1), k: () => focusCard(-1), o: showBetterOrder });

  const isListed = ({ versionOf }: Card): boolean => !cards.some(({ url }) => url === versionOf);
  const blockedElsewhere = view.blocked.filter(
    ({ site }) => !cards.some((card) => blockOf(card)?.site === site),
  );
  return (
    <>
      {wantsAnswer && view.cards.length > 0 && (
        <Answer key={ranking} {...{ id, view, easierPath, ...flipping }} isListHeld={isHeld} />
      )}
      {overlays}
      {children}
      {[...new Map(blockedElsewhere.map((result) => [result.site, result])).values()].map((result) => (
        <Blocked key={result.site} {...result} />
      ))}
      <section
        aria-label={t.results}
        hidden={cards.length === 0}
        data-ranked={view.cards.every(({ ranked }) => ranked) || undefined}
      >
        <div className="pointer-events-none fixed inset-x-3 bottom-3 z-20 mx-auto grid max-w-xl grid-cols-1 gap-2 *:pointer-events-auto">
          {catchUp && (
            <button
              type="button"
              onClick={showBetterOrder}
              aria-keyshortcuts="o"
              className="button button-main justify-self-center rounded-full shadow-lg"
            >
              <ArrowUpDown /> {t.betterOrder}
              <kbd aria-hidden className="rounded border px-1.5 text-sm/5 font-normal pointer-coarse:hidden">
                O
              </kbd>
            </button>
          )}
          {wordBar}
        </div>
        <Progress cards={view.cards} lost={view.lost} />
        <ol ref={list} tabIndex={-1} className="relative outline-none">
          {cards.map((card, place) => {
            const block = blockOf(card);
            if (block)
              return (
                <li key={card.url} className="border-b border-line">
                  <Blocked {...block} />
                </li>
              );
            return (
              isListed(card) && (
                <ResultCard
                  key={card.url}
                  card={card}
                  versions={cards.filter(({ versionOf }) => versionOf === card.url)}
                  moved={card.providerRank - (view.firstRank + place)}
                  isNearTop={place < 3}
                  query={query}
                  {...flipping}
                />
              )
            );
          })}
        </ol>
      </section>
    </>
  );
}
