// A learner's own texts, and the pages that they have read.
import { randomUUID } from "node:crypto";
import { type Analyser, refuseAsTooHard } from "@/lib/analysis/analyser";
import { checkLength, storable } from "@/lib/input";
import {
  checkRoomForDocuments,
  countPieces,
  deleteDocuments,
  insertDocument,
  insertFile,
  pieceKey,
} from "@/lib/learners/documents";
import { deleteHistory, pagesVisitedBy } from "@/lib/learners/history";
import { dropUploads } from "@/lib/learners/imports/records";
import type { Learner, Learners } from "@/lib/learners/learners";
import { makeLink, sharedLinkOf, withdrawLink, withoutEndedLinks } from "@/lib/learners/links";
import { documentIdOf, documentTarget, MAX_DOCUMENT_CHARACTERS, type Target } from "@/lib/learners/target";
import { hasEmbedded } from "@/lib/page/embedded";
import { omissionsSchema } from "@/lib/page/omissions";
import { Refusal } from "@/lib/refusal";
import type { Database } from "@/lib/store/database";
import { documentTypeOf } from "@/lib/web/file-types";

import { type Content, extractWhole } from "./content";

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
  documents(learner: Learner): Promise<(Visit & { isShared: boolean })[]>;
  /** The target by which others can read the learner's text, if they have made a link to it. */
  linkOf(learner: Learner, id: string): Promise<Target | null>;
  setShared(learner: Learner, id: string, isShared: boolean): Promise<void>;
  visited(learner: Learner, target: Target, title: string, place: number): Promise<void>;
  history(learner: Learner): Promise<Visit[]>;
  clearHistory(learner: Learner): Promise<void>;
};

export function createShelf(db: Database, learners: Learners, analyser: Analyser): Shelf {
  /** `file` holds the text's pictures. */
  async function keep(
    { id: learnerId }: Learner,
    { title, html, omissions = [] }: Content,
    file: Buffer = Buffer.alloc(0),
  ): Promise<Target> {
    if (html.length > MAX_DOCUMENT_CHARACTERS)
      throw new Refusal("too-large", (t) => t.problems["too-large"], 413);
    const id = randomUUID();
    const row = {
      id,
      title: storable(title.slice(0, MAX_TITLE)),
      html: storable(html),
      omissions: omissionsSchema.parse(omissions),
      at: new Date(),
    };
    const pieces = Array.from({ length: countPieces(file) }, (_, number) => pieceKey(id, number));
    if (file.length > 0) await learners.allow(learnerId, Math.ceil((file.length * 4) / 3));
    await learners.record(
      learnerId,
      [],
      async (tx) => {
        await checkRoomForDocuments(tx, learnerId, [id, ...pieces]);
        await insertDocument(tx, learnerId, row);
        await insertFile(tx, { learnerId, id }, file);
      },
      row,
    );
    return documentTarget(id);
  }

  return {
    async addText(learner, text) {
      checkLength(text);
      const opening = text.trim().split("\n", 1)[0]?.trim();
      if (!opening) throw new Refusal("no-text", (t) => t.errors.noText);
      const title = opening.length > 60 ? `${opening.slice(0, 60).replace(/\s\S*$/, "")} …` : opening;
      const html = await analyser.for(learner.id).pool.run("textToHtml", [text]).catch(refuseAsTooHard);
      return keep(learner, { title, html });
    },
    async addFile(learner, name, body) {
      const content = await extractWhole(analyser.for(learner.id), {
        body,
        contentType: documentTypeOf(name) ?? "",
        url: UPLOAD_URL,
      });
      return keep(
        learner,
        { ...content, title: content.title || name },
        hasEmbedded(content.html) ? body : undefined,
      );
    },
    async removeDocument({ id: learnerId }, id) {
      await db.$transaction((tx) => deleteDocuments(tx, learnerId, [id]));
      // A file that was sent for import may hold the text too.
      await dropUploads(db, learnerId);
      await learners.scrub();
    },
    async documents({ id: learnerId }) {
      const select = { id: true, title: true, at: true, shareKey: true };
      const rows = await db.document.findMany({ where: { learnerId }, select, orderBy: { at: "desc" } });
      return rows.map(({ id, title, at, shareKey }) => ({
        target: documentTarget(id),
        title,
        at,
        isShared: shareKey !== null,
      }));
    },
    linkOf: ({ id: learnerId }, id) => sharedLinkOf(db, { learnerId, id }),
    setShared: ({ id: learnerId }, id, isShared) =>
      (isShared ? makeLink : withdrawLink)(db, { learnerId, id }),
    async visited({ id: learnerId, preferences }, target, title, place) {
      // The place in the reader's own document is part of that document, and not history.
      if (!preferences.keepHistory && documentIdOf(target) === null) return;
      const visit = { title: storable(title.slice(0, MAX_TITLE)), place, at: new Date() };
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
    history: async ({ id: learnerId }) =>
      withoutEndedLinks(
        db,
        await db.visit.findMany({
          where: pagesVisitedBy(learnerId),
          orderBy: { at: "desc" },
          take: HISTORY_SHOWN,
        }),
      ),
    clearHistory: ({ id }) => deleteHistory(db, learners, id),
  };
}
