// Opens pages and a learner's own texts in the reader.

import { createHash } from "node:crypto";
import { LRUCache } from "lru-cache";
import type { Problem } from "@/lib/analysis/analysis";
import type { Parts } from "@/lib/features/parts";
import type { Markup } from "@/lib/gloss/markup";
import type { GlossedText, Glosser } from "@/lib/learners/glosser";
import { glosserFor } from "@/lib/learners/glosser";
import type { Learner } from "@/lib/learners/learners";
import { modelFor } from "@/lib/learners/preview";
import { createSenseStore } from "@/lib/learners/senses";
import { documentIdOf, type Target } from "@/lib/learners/target";
import { Refusal } from "@/lib/refusal";
import { subjectOf } from "@/lib/text/occurrence";
import { shownProbability } from "@/lib/vocabulary/model";
import { type Article, articleFor, type ReaderText, type Suggestion, suggestionsFor } from "./article";
import { type Content, extractWhole } from "./content";
import { createMeanings, type Meanings } from "./meanings";
import { createShelf, type Shelf } from "./shelf";

export type { Entry, Gloss, WordToGloss } from "@/lib/gloss/glossary";
export type { GlossedText } from "@/lib/learners/glosser";
export type { Occurrence } from "@/lib/text/occurrence";

/** `place` is how far the learner got: the part less one, plus the share of that part. */
export type Opened = Article & {
  title: string;
  part: number;
  place: number;
  glossLanguage: string;
  /** The browser sends these two back when it asks for glosses. `chosen` holds lemmas and their sense keys. */
  text: GlossedText;
  chosen: [string, string][];
};

export type Reader = {
  /** With `vocabulary`, the text is marked for a typical learner of that size. */
  open(
    target: Target,
    part: number | undefined,
    learner: Learner,
    vocabulary?: number,
  ): Promise<Opened | { problem: Problem }>;
  /** The words to learn before reading. */
  suggest(target: Target, part: number, learner: Learner): Promise<Suggestion[]>;
  /** Meanings in the learner's language, and in words that they know. */
  glosser(learner: Learner): Glosser;
  glossLanguages(): string[];
  probabilities(learner: Learner, lemmas: string[]): number[];
  /** A picture of a page, fetched here so that its site learns nothing about who reads it. */
  picture(url: string): Promise<{ type: string; body: Buffer } | null>;
  meanings: Meanings;
  shelf: Shelf;
};

export function createReader(parts: Parts): Reader {
  const { db, learners, analyser, web, glossary } = parts;
  const senses = createSenseStore(db, learners);
  // A class opens the same page together.
  const markups = new LRUCache<string, Markup, () => Promise<Markup>>({
    maxSize: 150_000,
    sizeCalculation: ({ words }) => words.length + 100,
    ttl: 10 * 60_000,
    ttlAutopurge: true,
    ignoreFetchAbort: true,
    fetchMethod: (_key, _stale, { context: markUp }) => markUp(),
  });

  // An analysis holds only a PDF's first pages.
  const pdfs = new LRUCache<string, Content>({
    max: 5,
    ttl: 10 * 60_000,
    ttlAutopurge: true,
    ignoreFetchAbort: true,
    fetchMethod: async (url) =>
      extractWhole(analyser, { body: (await web.fetchPage(url)).body, contentType: "application/pdf", url }),
  });

  async function contentOf(target: Target, learner: Learner): Promise<Content | Problem> {
    const id = documentIdOf(target);
    if (id !== null)
      return (await db.document.findFirst({ where: { id, learnerId: learner.id } })) ?? "not-found";
    const analysis = await analyser.shared(target, "text", { learnerId: learner.id });
    const { content, format, problem } = analysis?.extract ?? {};
    if (content && format === "pdf") return pdfs.forceFetch(target).catch(({ code }) => code as Problem);
    return content?.page ?? problem ?? "busy";
  }

  async function markupOf(
    target: Target,
    part: number,
    learner: Learner,
  ): Promise<(Markup & { title: string }) | Problem> {
    const content = await contentOf(target, learner);
    if (typeof content === "string") return content;
    const key = `${part} ${createHash("sha1").update(content.html).digest("base64")}`;
    const markUp = (): Promise<Markup> => analyser.for(learner.id).pool.run("markUp", [content.html, part]);
    const markup = await markups.forceFetch(key, { context: markUp }).catch(() => null);
    return markup ? { ...markup, title: content.title } : "too-hard";
  }

  async function readerText(
    target: Target,
    markup: Markup & { title: string },
    learner: Learner,
  ): Promise<ReaderText> {
    return {
      markup,
      text: { subject: subjectOf(markup.title, markup.text), isPrivate: documentIdOf(target) !== null },
      chosen: await senses.chosenOn(learner, target),
      glosser: glosserFor(glossary, learner),
    };
  }

  return {
    async open(target, askedPart, learner, vocabulary) {
      glossary.warm();
      const visit = await db.visit.findUnique({
        where: { learnerId_target: { learnerId: learner.id, target } },
      });
      const lastPart = Math.floor(visit?.place ?? 0) + 1;
      const found = await markupOf(target, askedPart ?? lastPart, learner);
      if (typeof found === "string") return { problem: found };
      const part = Math.min(askedPart ?? lastPart, found.parts);
      const reading = await readerText(target, found, learner);
      return {
        ...(await articleFor(reading, modelFor(learner, vocabulary))),
        title: found.title,
        part,
        place: visit && part === lastPart ? visit.place : part - 1,
        glossLanguage: reading.glosser.language,
        text: reading.text,
        chosen: [...reading.chosen],
      };
    },
    async suggest(target, part, learner) {
      const found = await markupOf(target, part, learner);
      if (typeof found === "string") throw new Refusal(found, (t) => t.problems[found]);
      return suggestionsFor(await readerText(target, found, learner), learner.model);
    },
    glosser: (learner) => glosserFor(glossary, learner),
    glossLanguages: glossary.languages,
    probabilities: ({ model }, lemmas) => lemmas.map((lemma) => shownProbability(model, lemma)),
    async picture(url) {
      const fetched = await web.fetchAsset(url, url).catch(() => null);
      const type = fetched?.headers["content-type"]?.match(/^image\/[\w.+-]+/i)?.[0];
      return fetched?.status === 200 && type ? { type, body: fetched.body } : null;
    },
    meanings: createMeanings(parts, senses),
    shelf: createShelf(db, learners, analyser),
  };
}
