// A learner's own texts. A text with pictures also keeps its file, in pieces, so that no row is very large.
import type { Omission } from "@/lib/page/omissions";
import { Refusal } from "@/lib/refusal";
import type { Transaction } from "@/lib/store/database";
import { insertRows } from "@/lib/store/insert";
import { documentIdOf, documentTarget, linkKeyOf, MAX_DOCUMENTS, MAX_FILES_MB, type Target } from "./target";

export const PIECE_BYTES = 2 ** 20;

/** `learnerId` is the owner's. */
export type DocumentKey = { learnerId: string; id: string };
export type DocumentRow = { id: string; title: string; html: string; omissions?: Omission[]; at: Date };

/** An import names a piece by this key, and a text by its id. */
export const pieceKey = (documentId: string, number: number): string => `${documentId} ${number}`;

export function pieceOf(key: string): { documentId: string; number: number } | null {
  const [documentId = "", number] = key.split(" ");
  return number ? { documentId, number: Number(number) } : null;
}

/** The one place that decides whether a learner may see a text and its pictures. Null means that they may not. */
export function visibleDocument(
  tx: Transaction,
  learnerId: string,
  target: Target,
): Promise<DocumentKey | null> {
  const shareKey = linkKeyOf(target);
  const where = shareKey ? { shareKey } : { learnerId, id: documentIdOf(target) ?? "" };
  return tx.document.findFirst({ where, select: { learnerId: true, id: true } });
}

export async function documentRowOf(tx: Transaction, where: DocumentKey): Promise<DocumentRow | null> {
  const select = { id: true, title: true, html: true, omissions: true, at: true };
  const row = await tx.document.findFirst({ where, select });
  return row && { ...row, omissions: row.omissions ? JSON.parse(row.omissions) : undefined };
}

export function insertDocument(tx: Transaction, learnerId: string, row: DocumentRow): Promise<void> {
  const omissions = row.omissions?.length ? JSON.stringify(row.omissions) : null;
  return insertRows(tx, "Document", [{ ...row, learnerId, omissions }]);
}

export const countPieces = (file: Buffer): number => Math.ceil(file.length / PIECE_BYTES);

export async function insertFile(
  tx: Transaction,
  { learnerId, id }: DocumentKey,
  file: Buffer,
): Promise<void> {
  for (let number = 0; number < countPieces(file); number++) {
    const content = file.toString("base64", number * PIECE_BYTES, (number + 1) * PIECE_BYTES);
    await insertRows(tx, "FilePiece", [{ learnerId, documentId: id, number, content }]);
    // Other requests are answered in between.
    await new Promise(setImmediate);
  }
}

/** In base64. Null is past the file's end. */
export async function pieceAt(tx: Transaction, key: DocumentKey, number: number): Promise<string | null> {
  const where = { learnerId: key.learnerId, documentId: key.id, number };
  return (await tx.filePiece.findFirst({ where }))?.content ?? null;
}

export async function storedFile(db: Transaction, key: DocumentKey): Promise<Buffer> {
  const pieces: Buffer[] = [];
  for (let piece = await pieceAt(db, key, 0); piece; piece = await pieceAt(db, key, pieces.length)) {
    pieces.push(Buffer.from(piece, "base64"));
    await new Promise(setImmediate);
  }
  return Buffer.concat(pieces);
}

/** The keys of the learner's texts, and of their files' pieces. */
export async function documentKeysOf(tx: Transaction, learnerId: string): Promise<string[]> {
  const select = { id: true, file: { select: { number: true } } };
  const kept = await tx.document.findMany({ where: { learnerId }, select });
  return kept.flatMap(({ id, file }) => [id, ...file.map(({ number }) => pieceKey(id, number))]);
}

/** Refuses unless the learner has room for these texts and pieces. Those that they have already need none. */
export async function checkRoomForDocuments(
  tx: Transaction,
  learnerId: string,
  keys: string[],
): Promise<void> {
  const kept = await documentKeysOf(tx, learnerId);
  const exceeds = (limit: number, counts: (key: string) => unknown): boolean =>
    new Set([...kept, ...keys].filter(counts)).size > Math.max(limit, kept.filter(counts).length);
  if (exceeds(MAX_DOCUMENTS, (key) => !pieceOf(key)))
    throw new Refusal("too-many", (t) => t.errors.tooManyDocuments(MAX_DOCUMENTS), 413);
  if (exceeds(MAX_FILES_MB, pieceOf))
    throw new Refusal("too-many", (t) => t.books.tooManyPictures(MAX_FILES_MB), 413);
}

/** Deletes the texts with the learner's place and chosen senses in each, and with what imports recorded of those. */
export async function deleteDocuments(tx: Transaction, learnerId: string, ids: string[]): Promise<void> {
  if (ids.length === 0) return;
  const targets = { in: ids.map(documentTarget) };
  await tx.document.deleteMany({ where: { learnerId, id: { in: ids } } });
  await tx.visit.deleteMany({ where: { learnerId, target: targets } });
  await tx.senseChoice.deleteMany({ where: { learnerId, target: targets } });
  const imports = await tx.import.findMany({ where: { learnerId }, select: { id: true } });
  const importId = { in: imports.map(({ id }) => id) };
  await tx.importedItem.deleteMany({ where: { importId, kind: "visit", key: targets } });
  for (const target of targets.in)
    await tx.importedItem.deleteMany({ where: { importId, kind: "sense", key: { startsWith: target } } });
}
