import type { Metadata } from "next";
import { cache, type ReactElement } from "react";
import { linkKeyOf, minutesToRead, readerPath, readerQuery, urlOf } from "@/lib/features/reader/client";
import { type Params, singleValues } from "@/lib/input";
import { LanguageOffer } from "../_components/language-offer";
import { Link } from "../_components/link";
import { Notice } from "../_components/notice";
import { Pager } from "../_components/pager";
import { attempt } from "../_server/attempt";
import { anyContext, pageContext } from "../_server/context";
import { ownLevel } from "../_server/own-level";
import { Contents } from "./contents";
import { Ending } from "./ending";
import { Omissions } from "./omissions";
import { PassageMark } from "./passage-mark";
import { ReaderView } from "./reader-view";
import { Shelf } from "./shelf";
import { Original, TextFacts } from "./text-facts";
import { namesText, textRequestOf } from "./text-request";

/** From here on, a text has a short way through it. */
const LONG_WORDS = 1400;

type Props = { searchParams: Promise<Params> };

/** The title and the page share one opening. `cache` compares its arguments by identity, so they come as JSON. */
const openOnce = cache((params: string) =>
  attempt(async (context) => {
    const request = await textRequestOf(context, JSON.parse(params));
    return { ...request, opened: await context.legible.reader.open(request, context.learner) };
  }),
);

async function open({ searchParams }: Props): Promise<Awaited<ReturnType<typeof openOnce>> | null> {
  const params = singleValues(await searchParams);
  return namesText(params) ? openOnce(JSON.stringify(params)) : null;
}

export async function generateMetadata(props: Props): Promise<Metadata> {
  const outcome = await open(props);
  return {
    title:
      (outcome?.ok && "title" in outcome.value.opened && outcome.value.opened.title) ||
      (await anyContext()).t.site.read,
    // A link to a learner's text may be posted where a search engine finds it.
    robots: outcome?.ok && !urlOf(outcome.value.target) ? { index: false } : undefined,
  };
}

export default async function ReadPage(props: Props): Promise<ReactElement> {
  const context = await pageContext();
  const { t } = context;
  const outcome = await open(props);
  if (!outcome) return <Shelf context={context} />;
  if (!outcome.ok) return <Shelf context={context}>{outcome.error}</Shelf>;

  const { target, opened, vocabulary, isShort } = outcome.value;
  const url = urlOf(target);
  if ("problem" in opened)
    return (
      <Shelf context={context}>
        {linkKeyOf(target) && opened.problem === "not-found"
          ? t.teaching.linkGone
          : t.problems[opened.problem]}{" "}
        {url && <Original url={url} context={context} />}
      </Shelf>
    );

  const { parts, level, omissions, hasContents, ...article } = opened;
  const { title, part, counts } = opened;
  const words = counts.reduce((sum, count) => sum + count, 0);
  const facts = [
    words > 0 && t.teaching.level(level),
    words > 0 && t.books.time(minutesToRead(words)),
    parts > 1 && t.read.part(part, parts),
  ].filter((fact) => fact !== false);
  const wholePath = readerPath(target, { vocabulary });
  return (
    <div className="mx-auto grid max-w-[42rem] grid-cols-1 gap-4 pt-4">
      <h1 lang="en" translate="no" className="title sm:text-4xl">
        {title || t.site.read}
      </h1>
      <TextFacts
        {...{ target, facts, context }}
        shortPath={
          words >= LONG_WORDS && parts === 1 && !isShort
            ? readerPath(target, { vocabulary, isShort: true })
            : null
        }
        handoutPath={`/handout?${readerQuery(target, { part, vocabulary, isShort })}`}
      />
      <Omissions omissions={omissions} t={t} />
      <LanguageOffer context={context} />
      {isShort && (
        <Notice>
          {words > 0 ? t.teaching.isShort : t.teaching.noKeyPassages}{" "}
          <Link href={wholePath} className="link">
            {t.teaching.readWhole}
          </Link>
        </Notice>
      )}
      {vocabulary && (
        <Notice>
          {t.results.preview(vocabulary)}{" "}
          <Link href={readerPath(target, { part, isShort })} className="link">
            {t.results.leavePreview}
          </Link>
        </Notice>
      )}
      <ReaderView
        key={`${target} ${part} ${vocabulary} ${isShort} ${article.glossLanguage}`}
        {...article}
        {...{ target, url, isShort }}
        level={ownLevel(context)}
        isPreview={Boolean(vocabulary)}
      >
        {!isShort && <Contents {...{ target, part, vocabulary, t }} isListed={hasContents} />}
      </ReaderView>
      <PassageMark key={target} />
      <Pager
        page={part}
        more={part < parts}
        pathTo={(to) => readerPath(target, { part: to, vocabulary })}
        label={t.read.part(part, parts)}
        t={t}
      />
      {isShort ? (
        <Link href={wholePath} className="button button-main justify-self-center">
          {t.teaching.readWhole}
        </Link>
      ) : (
        !vocabulary && <Ending target={target} part={part} parts={parts} />
      )}
    </div>
  );
}
