import { ArrowDown, ArrowUp, CircleAlert, Eye, EyeOff } from "lucide-react";
import { type MouseEvent, type ReactElement, type ReactNode, useEffect, useState } from "react";
import type { Card } from "@/lib/features/search/cards";
import { Link } from "../_components/link";
import { useText } from "../_components/live-text";
import { Meter } from "../_components/meter";
import { Notice } from "../_components/notice";
import { useOutbox } from "../_components/outbox";
import { sitePath } from "../_components/paths";
import { CardPicture } from "./card-picture";
import { type Flipping, TextWithMarks } from "./marked-text";
import { whyHere } from "./why-action";

type Props = Flipping & { card: Card; versions: Card[]; moved: number; isNearTop: boolean; query: string };

function Scores({ card: { coverage, look, reasons, problem, ranked } }: { card: Card }): ReactElement {
  const t = useText();
  const waiting = !ranked && <span className="h-3 w-36 animate-pulse rounded-full bg-wash" />;
  return (
    <div className="card-scores">
      {(coverage !== null || !ranked) && (
        <p className="flex h-6 items-center gap-2">
          {coverage === null ? (
            waiting
          ) : (
            <>
              <Meter percent={coverage} /> {t.coverage(coverage)}
            </>
          )}
        </p>
      )}
      {look && (
        <p className={`flex h-6 items-center gap-1.5 ${look === "easy" ? "font-semibold text-accent" : ""}`}>
          {look === "hard" ? <EyeOff /> : <Eye />} {t.looks[look]}
        </p>
      )}
      {problem ? (
        <p className="flex w-full gap-1.5 text-bad">
          <CircleAlert className="mt-0.5" /> {problem}
        </p>
      ) : (
        <ul className="flex w-full flex-wrap gap-x-4 text-soft">
          {reasons.map(({ text, helps }, at) => (
            <li key={text} data-reason={at} className="truncate">
              <b className={helps ? "text-accent" : "text-bad"}>{helps ? "+" : "−"}</b> {text}
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}

export function ResultCard({ card, versions, moved, isNearTop, query, ...flipping }: Props): ReactElement {
  const t = useText();
  const [isWhyOpen, setWhyOpen] = useState(false);
  const [why, setWhy] = useState<ReactNode>(null);
  const [isPointedAt, setPointedAt] = useState(false);
  const whyQuery = `${query}&result=${card.providerRank}`;
  const { saves } = useOutbox();

  // biome-ignore lint/correctness/useExhaustiveDependencies: a click, a rule or the page's look changes the reasons.
  useEffect(() => {
    if (!isWhyOpen) return setWhy(null);
    let isCurrent = true;
    void whyHere(whyQuery)
      .catch(() => null)
      .then(
        (outcome) =>
          isCurrent &&
          setWhy(
            outcome?.ok ? outcome.value : <Notice tone="bad">{outcome?.error ?? t.connectionLost}</Notice>,
          ),
      );
    return () => {
      isCurrent = false;
    };
  }, [isWhyOpen, whyQuery, saves, card.rule, card.ranked]);

  function toggleWhy(event: MouseEvent): void {
    event.preventDefault();
    setWhyOpen(!isWhyOpen);
  }

  return (
    <li
      data-result={card.providerRank}
      data-report
      onPointerEnter={() => setPointedAt(true)}
      onPointerLeave={() => setPointedAt(false)}
      className="scroll-my-4 border-b border-line bg-paper py-4"
    >
      <article className="card">
        <header className="card-heading">
          <h2 className="line-clamp-3 text-lg/6 font-bold sm:line-clamp-1 sm:text-xl">
            <a
              href={card.href}
              rel="noreferrer"
              lang="en"
              className="-outline-offset-2 hover:text-accent hover:underline"
            >
              {card.title}
            </a>
          </h2>
          <p className="flex h-10 items-start gap-2 pt-0.5 text-sm text-soft sm:h-6">
            <span className="line-clamp-2 sm:line-clamp-1">{card.facts.join(" · ")}</span>
            {moved !== 0 && (
              <span
                role="img"
                aria-label={t.moved(moved)}
                title={t.moved(moved)}
                className={`ml-auto flex items-center tabular-nums ${moved > 0 ? "font-semibold text-accent" : ""}`}
              >
                {moved > 0 ? <ArrowUp /> : <ArrowDown />}
                {Math.abs(moved)}
              </span>
            )}
          </p>
        </header>
        <CardPicture card={card} query={query} eager={isNearTop} isPointedAt={isPointedAt} />
        <TextWithMarks
          {...card.text}
          {...flipping}
          url={card.url}
          className={`card-text ${card.isPassage ? "" : "text-soft"}`}
        />
        <Scores card={card} />
        <p className="card-links">
          {(card.readable || !card.ranked) && (
            <Link href={card.readerPath} className="button button-main button-small">
              {t.readWithHelp}
            </Link>
          )}
          <a
            href={sitePath(`/search/why?${whyQuery}`)}
            onClick={toggleWhy}
            aria-expanded={isWhyOpen}
            className="link"
          >
            {t.why}
          </a>
        </p>
      </article>
      {versions.length > 0 && (
        <p className="hint mt-2 flex flex-wrap gap-x-3 sm:pl-55">
          {t.harderVersions}
          {versions.map(({ url, facts, coverage, readerPath }) => (
            <Link key={url} href={readerPath} title={t.coverage(coverage ?? 0)} className="link">
              {facts[0]} ({coverage}%)
            </Link>
          ))}
        </p>
      )}
      {why && <div className="mt-3">{why}</div>}
    </li>
  );
}
