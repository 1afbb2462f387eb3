// Each kind of item: how it is read, taken in and written.
import { insertRows } from "@/lib/store/insert";
import { type DocumentRow, deleteDocuments, documentKeysOf, insertDocument, pieceOf } from "../documents";
import type { Learner } from "../learners";
import type { Preferences } from "../preferences";
import { documentIdOf } from "../target";
import type { ItemKind } from "./kind";
import { WORD_KIND } from "./word-kind";

type GivenDocument = Omit<DocumentRow, "id" | "at"> & { at: string };
export type KeptVisit = { title: string; place: number; at: string };

/** An address has no space in it. */
export const senseItemKey = (target: string, lemma: string): string =>
  `${target.replaceAll(" ", "%20")} ${lemma}`;
const senseOf = (key: string): { target: string; lemma: string } => ({
  target: key.slice(0, key.indexOf(" ")),
  lemma: key.slice(key.indexOf(" ") + 1),
});

const unlessHistoryIsOff = <Given>(given: Given, key: string, { preferences }: Learner): Given | undefined =>
  preferences.keepHistory || documentIdOf(key) ? given : undefined;

/**
 * A text, or a piece of its file, which is given in base64. The state is only whether the learner has it, so no
 * record of an import holds a copy.
 */
const document: ItemKind<boolean, GivenDocument | string> = {
  async read(tx, { id: learnerId }, keys) {
    const kept = new Set(await documentKeysOf(tx, learnerId));
    return keys.map((key) => kept.has(key));
  },
  take: () => true,
  async write(tx, { id: learnerId }, changes) {
    for (const { key, to, given } of changes) {
      const piece = pieceOf(key);
      if (!piece) {
        if (!to) await deleteDocuments(tx, learnerId, [key]);
        else if (typeof given === "object")
          await insertDocument(tx, learnerId, { id: key, ...given, at: new Date(given.at) });
      } else if (!to) await tx.filePiece.deleteMany({ where: { learnerId, ...piece } });
      // Its text may have been deleted since the import began.
      else if (given && (await tx.document.count({ where: { learnerId, id: piece.documentId } })))
        await insertRows(tx, "FilePiece", [{ learnerId, ...piece, content: given }]);
    }
    return [];
  },
};

const visit: ItemKind<KeptVisit | null, KeptVisit> = {
  async read(tx, { id: learnerId }, targets) {
    const rows = await tx.visit.findMany({ where: { learnerId, target: { in: targets } } });
    const found = new Map(
      rows.map(({ target, title, place, at }) => [target, { title, place, at: at.toISOString() }]),
    );
    return targets.map((target) => found.get(target) ?? null);
  },
  resolve: unlessHistoryIsOff,
  take: (state, given) => state ?? given,
  async write(tx, { id: learnerId }, changes) {
    await tx.visit.deleteMany({ where: { learnerId, target: { in: changes.map(({ key }) => key) } } });
    const data = changes.flatMap(({ key, to }) => (to ? { learnerId, target: key, ...to } : []));
    await tx.visit.createMany({ data });
    return [];
  },
};

const sense: ItemKind<string | null, string> = {
  async read(tx, { id: learnerId }, keys) {
    const targets = [...new Set(keys.map((key) => senseOf(key).target))];
    const rows = await tx.senseChoice.findMany({ where: { learnerId, target: { in: targets } } });
    const found = new Map(rows.map(({ target, lemma, sense }) => [senseItemKey(target, lemma), sense]));
    return keys.map((key) => found.get(key) ?? null);
  },
  resolve: unlessHistoryIsOff,
  take: (state, given) => state ?? given,
  async write(tx, { id: learnerId }, changes) {
    for (const { key, from } of changes)
      if (from !== null) await tx.senseChoice.deleteMany({ where: { learnerId, ...senseOf(key) } });
    await insertRows(
      tx,
      "SenseChoice",
      changes.flatMap(({ key, to }) => (to === null ? [] : { learnerId, ...senseOf(key), sense: to })),
    );
    return [];
  },
};

const setting: ItemKind<unknown, unknown> = {
  read: async (_, { preferences }, names) => names.map((name) => preferences[name as keyof Preferences]),
  // Only the learner turns history back on.
  resolve: (given, name) => (name === "keepHistory" && given ? undefined : given),
  take: (_, given) => given,
  async write(tx, { id, preferences }, changes) {
    const changed = { ...preferences, ...Object.fromEntries(changes.map(({ key, to }) => [key, to])) };
    await tx.learner.update({ where: { id }, data: { preferences: JSON.stringify(changed) } });
    return [];
  },
};

const KINDS = { word: WORD_KIND, document, visit, sense, setting };
export type KindName = keyof typeof KINDS;

export const kindNamed = (name: string): ItemKind<unknown, unknown> => KINDS[name as KindName];
