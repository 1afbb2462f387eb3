// Opens pages and a learner's own documents in the reader, and remembers where they stopped.
import { createHash, randomUUID } from "node:crypto";
import { LRUCache } from "lru-cache";
import type { Problem } from "@/lib/analysis/analysis";
import type { Pipeline } from "@/lib/analysis/pipeline";
import { storable } from "@/lib/input";
import type { Learners, Reader } from "@/lib/learners/learners";
import { pageTypeOf } from "@/lib/library/folder";
import { Refusal } from "@/lib/refusal";
import { checkLength, type Pages, refuseAsTooHard } from "@/lib/results/pages";
import type { Database } from "@/lib/store/database";
import type { Glossary } from "@/lib/vocabulary/gloss/glossary";
import { type Article, articleFor, type Suggestion, suggestionsFor } from "./article";
import { glosserFor } from "./glosses";
import type { Markup } from "./markup";
import { DOCUMENT_PREFIX, documentIdOf, documentTarget, MAX_DOCUMENTS, type Target } from "./target";

const MAX_DOCUMENT_CHARACTERS = 8_000_000;
const MAX_TITLE = 200;
/** Links and pictures that an uploaded file names by relative address lead nowhere. */
const UPLOAD_URL = "https://upload.invalid/";
const HISTORY_SHOWN = 200;

/** `place` is how far the reader got: the part less one, plus the share of that part. */
export type Opened = { title: string; part: number; place: number; glossLanguage: string } & Article;

export type Visit = { target: Target; title: string; at: Date };

export type ReadingRoom = {
  open(target: Target, part: number | undefined, reader: Reader): Promise<Opened | { problem: Problem }>;
  /** The words to learn before reading. */
  suggest(target: Target, part: number, reader: Reader): Promise<Suggestion[]>;
  /** These two keep a document for the reader alone, and return its target. */
  addText(reader: Reader, text: string): Promise<Target>;
  addFile(reader: Reader, name: string, body: Buffer): Promise<Target>;
  removeDocument(reader: Reader, id: string): Promise<void>;
  documents(reader: Reader): Promise<Visit[]>;
  visited(reader: Reader, target: Target, title: string, place: number): Promise<void>;
  history(reader: Reader): Promise<Visit[]>;
  clearHistory(reader: Reader): Promise<void>;
};

type Content = { title: string; html: string };
type Parts = { db: Database; learners: Learners; pages: Pages; pool: Pipeline["pages"]; glossary: Glossary };

export function createReadingRoom({ db, learners, pages, pool, glossary }: Parts): ReadingRoom {
  // A class opens the same page together.
  const markups = new LRUCache<string, Markup, [string, number]>({
    maxSize: 150_000,
    sizeCalculation: ({ words }) => words.length + 100,
    ttl: 10 * 60_000,
    ttlAutopurge: true,
    ignoreFetchAbort: true,
    fetchMethod: (_key, _stale, { context }) => pool.run("markUp", context),
  });

  async function readWhole(document: { body: Buffer; contentType: string; url: string }): Promise<Content> {
    const read = await pool.run("readWhole", [document]).catch(refuseAsTooHard);
    if (typeof read === "string") throw new Refusal(read, (t) => t.problems[read]);
    return read;
  }

  // An analysis holds only a PDF's first pages.
  const pdfs = new LRUCache<string, Content>({
    max: 5,
    ttl: 10 * 60_000,
    ttlAutopurge: true,
    ignoreFetchAbort: true,
    fetchMethod: async (url) =>
      readWhole({ body: await pages.download(url), contentType: "application/pdf", url }),
  });

  async function contentOf(target: Target, reader: Reader): Promise<Content | Problem> {
    const id = documentIdOf(target);
    if (id !== null)
      return (await db.document.findFirst({ where: { id, learnerId: reader.id } })) ?? "not-found";
    const analysis = await pages.analyse(target, "text", { asker: reader.id });
    const { content, format, problem } = analysis?.read ?? {};
    if (content && format === "pdf") return pdfs.forceFetch(target).catch(({ code }) => code as Problem);
    return content?.page ?? problem ?? "busy";
  }

  async function markupOf(
    target: Target,
    part: number,
    reader: Reader,
  ): Promise<(Markup & { title: string }) | Problem> {
    const content = await contentOf(target, reader);
    if (typeof content === "string") return content;
    const key = `${part} ${createHash("sha1").update(content.html).digest("base64")}`;
    const markup = await markups.forceFetch(key, { context: [content.html, part] }).catch(() => null);
    return markup ? { ...markup, title: content.title } : "too-hard";
  }

  async function keep(reader: Reader, title: string, html: string): Promise<Target> {
    if (html.length > MAX_DOCUMENT_CHARACTERS)
      throw new Refusal("too-large", (t) => t.problems["too-large"], 413);
    const data = {
      id: randomUUID(),
      learnerId: reader.id,
      title: storable(title.slice(0, MAX_TITLE)),
      html: storable(html),
    };
    await learners.record(reader.id, [], async (tx) => {
      if ((await tx.document.count({ where: { learnerId: reader.id } })) >= MAX_DOCUMENTS) {
        throw new Refusal("too-many", (t) => t.errors.tooManyDocuments(MAX_DOCUMENTS), 413);
      }
      await tx.document.create({ data });
    });
    return documentTarget(data.id);
  }

  return {
    async open(target, askedPart, reader) {
      const visit = await db.visit.findUnique({
        where: { learnerId_target: { learnerId: reader.id, target } },
      });
      const lastPart = Math.floor(visit?.place ?? 0) + 1;
      const found = await markupOf(target, askedPart ?? lastPart, reader);
      if (typeof found === "string") return { problem: found };
      const part = Math.min(askedPart ?? lastPart, found.parts);
      const glosser = glosserFor(glossary, reader);
      return {
        ...articleFor(found, reader.learner, glosser),
        title: found.title,
        part,
        place: visit && part === lastPart ? visit.place : part - 1,
        glossLanguage: glosser.language,
      };
    },
    async suggest(target, part, reader) {
      const found = await markupOf(target, part, reader);
      if (typeof found === "string") throw new Refusal(found, (t) => t.problems[found]);
      return suggestionsFor(found, reader.learner, glosserFor(glossary, reader));
    },
    async addText(reader, text) {
      checkLength(text);
      const opening = text.trim().split("\n", 1)[0]?.trim();
      if (!opening) throw new Refusal("no-text", (t) => t.errors.noText);
      const title = opening.length > 60 ? `${opening.slice(0, 60).replace(/\s\S*$/, "")} …` : opening;
      const html = await pool.run("textToHtml", [text]).catch(refuseAsTooHard);
      return keep(reader, title, html);
    },
    async addFile(reader, name, body) {
      const { title, html } = await readWhole({ body, contentType: pageTypeOf(name) ?? "", url: UPLOAD_URL });
      return keep(reader, title || name, html);
    },
    async removeDocument({ id: learnerId }, id) {
      await db.$transaction([
        db.document.deleteMany({ where: { id, learnerId } }),
        db.visit.deleteMany({ where: { learnerId, target: documentTarget(id) } }),
      ]);
    },
    async documents({ id: learnerId }) {
      const select = { id: true, title: true, at: true };
      const rows = await db.document.findMany({ where: { learnerId }, select, orderBy: { at: "desc" } });
      return rows.map(({ id, title, at }) => ({ target: documentTarget(id), title, at }));
    },
    async visited({ id: learnerId, preferences }, target, title, place) {
      // The place in the reader's own document is part of that document, and not history.
      if (!preferences.keepHistory && documentIdOf(target) === null) return;
      const visit = { title: title.slice(0, MAX_TITLE), place, at: new Date() };
      await learners.record(learnerId, [], (tx) =>
        tx.visit.upsert({
          where: { learnerId_target: { learnerId, target } },
          create: { learnerId, target, ...visit },
          update: visit,
        }),
      );
    },
    history: ({ id: learnerId }) =>
      db.visit.findMany({ where: pagesVisitedBy(learnerId), orderBy: { at: "desc" }, take: HISTORY_SHOWN }),
    clearHistory: async ({ id }) => void (await db.visit.deleteMany({ where: pagesVisitedBy(id) })),
  };
}

const pagesVisitedBy = (learnerId: string) => ({
  learnerId,
  NOT: { target: { startsWith: DOCUMENT_PREFIX } },
});
