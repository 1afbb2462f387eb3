import type { ReactElement } from "react";
import { z } from "zod";
import { readerPath, readerQuery, urlOf } from "@/lib/features/reader/client";
import { cefrLevel, VOCABULARY_CHOICES } from "@/lib/features/words/client";
import { checked, type Params, singleValues } from "@/lib/input";
import { Link } from "../_components/link";
import { Notice } from "../_components/notice";
import { attempt } from "../_server/attempt";
import { pageContext, titled } from "../_server/context";
import { textRequestOf } from "../read/text-request";
import { HandoutChoices } from "./choices";

export const generateMetadata = titled((t) => t.teaching.handout);

const STYLES = ["above", "list"] as const;

type ChoiceProps = {
  name: string;
  label: string;
  value: string | number;
  options: [string | number, string][];
};

function Choice({ name, label, value, options }: ChoiceProps): ReactElement {
  return (
    <label className="label">
      {label}
      <select name={name} defaultValue={value} className="field">
        {options.map(([one, text]) => (
          <option key={one} value={one}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

export default async function HandoutPage({
  searchParams,
}: {
  searchParams: Promise<Params>;
}): Promise<ReactElement> {
  const context = await pageContext();
  const { legible, learner, locale, t } = context;
  const languages = legible.reader.glossLanguages();
  const outcome = await attempt(async () => {
    const { vocabulary, ...params } = singleValues(await searchParams);
    const request = await textRequestOf(context, { ...params, vocabulary: vocabulary || undefined });
    const choices = checked(
      z.object({
        style: z.enum(STYLES).default("above"),
        language: z.enum(languages).default(legible.reader.glosser(learner).language),
      }),
      params,
    );
    return { ...request, ...choices, ...(await legible.reader.handout(learner, { ...request, ...choices })) };
  });
  if (!outcome.ok) return <Notice tone="bad">{outcome.error}</Notice>;

  const { target, part, isShort, vocabulary, style, language, title, level, parts, html, list } =
    outcome.value;
  const names = new Intl.DisplayNames(locale, { type: "language" });
  const sizes = [...new Set([...VOCABULARY_CHOICES.map(({ size }) => size), vocabulary ?? []].flat())];
  const facts = [
    t.teaching.level(level),
    vocabulary && t.teaching.markedFor(t.results.level(vocabulary, cefrLevel(vocabulary))),
    parts > 1 && t.read.part(part ?? 1, parts),
    !legible.library.serves(urlOf(target)) && urlOf(target),
  ];
  return (
    <div className="grid grid-cols-1 gap-5 pt-4 print:block print:p-0">
      <Link href={readerPath(target, { part, isShort })} className="link justify-self-start print:hidden">
        {t.teaching.back}
      </Link>
      <HandoutChoices print={t.teaching.print}>
        {[...new URLSearchParams(readerQuery(target, { part, isShort }))].map(([name, value]) => (
          <input key={name} type="hidden" name={name} value={value} />
        ))}
        <Choice
          name="vocabulary"
          label={t.teaching.forLevel}
          value={vocabulary ?? ""}
          options={[
            ["", t.teaching.myWords],
            ...sizes.map((size): [number, string] => [size, t.results.level(size, cefrLevel(size))]),
          ]}
        />
        <Choice
          name="language"
          label={t.teaching.language}
          value={language}
          options={languages
            .map((code): [string, string] => [code, names.of(code) ?? code])
            .sort((a, b) => a[1].localeCompare(b[1], locale))}
        />
        <Choice
          name="style"
          label={t.teaching.style}
          value={style}
          options={STYLES.map((one) => [one, t.teaching.styles[one]])}
        />
      </HandoutChoices>
      <div className="handout" data-style={style}>
        <h1 lang="en" translate="no" className="title">
          {title || t.teaching.handout}
        </h1>
        <p className="hint mt-1 wrap-anywhere">{facts.filter(Boolean).join(" · ")}</p>
        <article
          lang="en"
          translate="no"
          className="article"
          // biome-ignore lint/security/noDangerouslySetInnerHtml: Legible wrote this HTML from a sanitised tree.
          dangerouslySetInnerHTML={{ __html: html }}
        />
        {list.length > 0 && (
          <section className="mt-6 border-t border-line pt-4">
            <h2 className="heading break-after-avoid">{t.teaching.wordList}</h2>
            <dl translate="no" className="mt-2 columns-[15rem] gap-8 text-[0.9375rem]">
              {list.map(({ word, gloss, language }) => (
                <div key={`${word} ${gloss}`} className="break-inside-avoid py-0.5 pl-4 -indent-4">
                  <dt lang="en" className="mr-1.5 inline font-bold">
                    {word}
                  </dt>
                  <dd lang={language} className="inline">
                    <bdi>{gloss}</bdi>
                  </dd>
                </div>
              ))}
            </dl>
          </section>
        )}
      </div>
    </div>
  );
}
