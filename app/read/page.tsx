import { ExternalLink } from "lucide-react";
import type { Metadata } from "next";
import { cache, type ReactElement } from "react";
import { documentTarget, readerPath } from "@/lib/features/reader/client";
import {
  checked,
  type Params,
  pageAddress,
  shortText,
  singleValues,
  vocabularySizeSchema,
  wholeNumber,
} from "@/lib/input";
import { siteOf } from "@/lib/url";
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

type Props = { searchParams: Promise<Params> };

const openOnce = cache((url?: string, document?: string, part?: string, vocabulary?: string) =>
  attempt(async ({ legible, learner }) => {
    const previewed = checked(vocabularySizeSchema.optional(), vocabulary);
    const target = document
      ? documentTarget(checked(shortText(100), document))
      : await legible.library.follow(pageAddress(url), learner);
    const opened = await legible.reader.open(
      target,
      checked(wholeNumber(1, 10_000).optional(), part),
      learner,
      previewed,
    );
    return { target, url: document ? "" : target, opened, vocabulary: previewed };
  }),
);

async function open({ searchParams }: Props): Promise<Awaited<ReturnType<typeof openOnce>> | null> {
  const { url, document, part, vocabulary } = singleValues(await searchParams);
  return url || document ? openOnce(url, document, part, vocabulary) : null;
}

export async function generateMetadata(props: Props): Promise<Metadata> {
  const outcome = await open(props);
  return {
    title:
      (outcome?.ok && "title" in outcome.value.opened && outcome.value.opened.title) ||
      (await anyContext()).t.site.read,
  };
}

export default async function ReadPage(props: Props): Promise<ReactElement> {
  const context = await pageContext();
  const { legible, t } = context;
  const outcome = await open(props);
  if (!outcome) return <Shelf context={context} />;
  if (!outcome.ok) return <Shelf context={context}>{outcome.error}</Shelf>;

  const { target, url, opened, vocabulary } = outcome.value;
  const original = url && (
    <a href={legible.library.linkTo(url)} rel="noreferrer" className="link inline-flex items-center gap-1">
      {legible.library.serves(url) ? t.read.originalFile : t.read.original(siteOf(url))} <ExternalLink />
    </a>
  );
  if ("problem" in opened)
    return (
      <Shelf context={context}>
        {t.problems[opened.problem]} {original}
      </Shelf>
    );

  const { parts, ...article } = opened;
  const { title, part } = opened;
  return (
    <div className="mx-auto grid max-w-[42rem] grid-cols-1 gap-4 pt-4">
      <h1 lang="en" className="title sm:text-4xl">
        {title || t.site.read}
      </h1>
      <p className="hint">
        {original} {parts > 1 && t.read.part(part, parts)}
      </p>
      <Omissions omissions={opened.omissions} t={t} />
      <LanguageOffer context={context} />
      {vocabulary && (
        <Notice>
          {t.results.preview(vocabulary)}{" "}
          <Link href={readerPath(target, { part })} className="link">
            {t.results.leavePreview}
          </Link>
        </Notice>
      )}
      <Contents {...{ target, part, vocabulary, t }} isListed={opened.hasContents} />
      <ReaderView
        key={`${target} ${part} ${vocabulary} ${article.glossLanguage}`}
        {...article}
        target={target}
        url={url}
        level={ownLevel(context)}
        isPreview={Boolean(vocabulary)}
      />
      <PassageMark key={target} />
      <Pager
        page={part}
        more={part < parts}
        pathTo={(to) => readerPath(target, { part: to, vocabulary })}
        label={t.read.part(part, parts)}
        t={t}
      />
      {!vocabulary && <Ending target={target} part={part} parts={parts} />}
    </div>
  );
}
