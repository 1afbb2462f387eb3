"use server";

import { type ReactNode, Suspense } from "react";
import { z } from "zod";
import { percent, readerPath } from "@/lib/features/reader/client";
import { targetSchema } from "@/lib/features/reader/requests";
import { checked, vocabularySizeSchema } from "@/lib/input";
import { Link } from "../_components/link";
import { Notice } from "../_components/notice";
import type { Outcome } from "../_components/outcome";
import { attempt } from "../_server/attempt";

const request = z.object({ target: targetSchema, vocabulary: vocabularySizeSchema.optional() });

async function Sections({ target, vocabulary }: z.output<typeof request>): Promise<ReactNode> {
  const outcome = await attempt(async ({ legible, learner, t }) => {
    const sections = await legible.reader.contents(target, learner, vocabulary);
    const hasTitles = sections.some(({ title }) => title !== null);
    return (
      <>
        <p className="hint px-2 text-right">{t.books.legend}</p>
        <ol>
          {sections.map(({ title, depth, part, id, reading }) => (
            <li key={id ?? part}>
              <Link
                href={`${readerPath(target, { part, vocabulary })}#${encodeURIComponent(id ?? "start")}`}
                data-inner
                className="flex items-baseline gap-3 rounded-xl px-2 py-2.5 hover:bg-card"
              >
                <span
                  lang={title ? "en" : undefined}
                  className="min-w-0 flex-1 wrap-anywhere"
                  style={{ paddingInlineStart: `${Math.min(depth, 2)}rem` }}
                >
                  {title ?? (hasTitles ? t.books.beginning : t.books.part(part))}
                </span>
                {reading && (
                  <>
                    <span className="hint shrink-0 tabular-nums">{t.books.time(reading.minutes)}</span>
                    <span aria-hidden className="hint w-9 shrink-0 text-right tabular-nums">
                      {percent(reading.coverage)}%
                    </span>
                    <span className="sr-only">{t.books.known(percent(reading.coverage))}</span>
                  </>
                )}
              </Link>
            </li>
          ))}
        </ol>
      </>
    );
  });
  return outcome.ok ? outcome.value : <Notice tone="bad">{outcome.error}</Notice>;
}

/** Streamed, so that no answer waits to be saved while a whole book is counted. */
export async function listContents(given: unknown): Promise<Outcome<ReactNode>> {
  return attempt(({ t }) => (
    <Suspense fallback={<p className="hint px-2">{t.books.counting}</p>}>
      <Sections {...checked(request, given)} />
    </Suspense>
  ));
}
