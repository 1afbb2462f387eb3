// A learner's own texts, and the pages that they have read.
import { randomUUID } from "node:crypto";
import { type Analyser, refuseAsTooHard } from "@/lib/analysis/analyser";
import { checkLength, storable } from "@/lib/input";
import type { Learner, Learners } from "@/lib/learners/learners";
import {
  DOCUMENT_PREFIX,
  documentIdOf,
  documentTarget,
  MAX_DOCUMENTS,
  type Target,
} from "@/lib/learners/target";
import { Refusal } from "@/lib/refusal";
import type { Database } from "@/lib/store/database";
import { documentTypeOf } from "@/lib/web/folder";

import { extractWhole } from "./content";

const MAX_DOCUMENT_CHARACTERS = 8_000_000;
const MAX_TITLE = 200;
/** Links and pictures that an uploaded file names by relative address lead nowhere. */
const UPLOAD_URL = "https://upload.invalid/";
const HISTORY_SHOWN = 200;

export type Visit = { target: Target; title: string; at: Date };

export type Shelf = {
  /** These two keep a document for the learner alone, and return its target. */
  addText(learner: Learner, text: string): Promise<Target>;
  addFile(learner: Learner, name: string, body: Buffer): Promise<Target>;
  removeDocument(learner: Learner, id: string): Promise<void>;
  documents(learner: Learner): Promise<Visit[]>;
  visited(learner: Learner, target: Target, title: string, place: number): Promise<void>;
  history(learner: Learner): Promise<Visit[]>;
  clearHistory(learner: Learner): Promise<void>;
};

const pagesVisitedBy = (learnerId: string) => ({
  learnerId,
  NOT: { target: { startsWith: DOCUMENT_PREFIX } },
});

export function createShelf(db: Database, learners: Learners, analyser: Analyser): Shelf {
  async function keep(learner: Learner, title: string, html: string): Promise<Target> {
    if (html.length > MAX_DOCUMENT_CHARACTERS)
      throw new Refusal("too-large", (t) => t.problems["too-large"], 413);
    const data = {
      id: randomUUID(),
      learnerId: learner.id,
      title: storable(title.slice(0, MAX_TITLE)),
      html: storable(html),
    };
    await learners.record(
      learner.id,
      [],
      async (tx) => {
        if ((await tx.document.count({ where: { learnerId: learner.id } })) >= MAX_DOCUMENTS) {
          throw new Refusal("too-many", (t) => t.errors.tooManyDocuments(MAX_DOCUMENTS), 413);
        }
        await tx.document.create({ data });
      },
      data,
    );
    return documentTarget(data.id);
  }

  return {
    async addText(learner, text) {
      checkLength(text);
      const opening = text.trim().split("\n", 1)[0]?.trim();
      if (!opening) throw new Refusal("no-text", (t) => t.errors.noText);
      const title = opening.length > 60 ? `${opening.slice(0, 60).replace(/\s\S*$/, "")} …` : opening;
      const html = await analyser.for(learner.id).pool.run("textToHtml", [text]).catch(refuseAsTooHard);
      return keep(learner, title, html);
    },
    async addFile(learner, name, body) {
      const { title, html } = await extractWhole(analyser.for(learner.id), {
        body,
        contentType: documentTypeOf(name) ?? "",
        url: UPLOAD_URL,
      });
      return keep(learner, title || name, html);
    },
    async removeDocument({ id: learnerId }, id) {
      await db.$transaction([
        db.document.deleteMany({ where: { id, learnerId } }),
        db.visit.deleteMany({ where: { learnerId, target: documentTarget(id) } }),
        db.senseChoice.deleteMany({ where: { learnerId, target: documentTarget(id) } }),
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
      await learners.record(
        learnerId,
        [],
        (tx) =>
          tx.visit.upsert({
            where: { learnerId_target: { learnerId, target } },
            create: { learnerId, target, ...visit },
            update: visit,
          }),
        { target, title },
      );
    },
    history: ({ id: learnerId }) =>
      db.visit.findMany({ where: pagesVisitedBy(learnerId), orderBy: { at: "desc" }, take: HISTORY_SHOWN }),
    async clearHistory({ id }) {
      const where = pagesVisitedBy(id);
      await db.$transaction([db.visit.deleteMany({ where }), db.senseChoice.deleteMany({ where })]);
    },
  };
}
