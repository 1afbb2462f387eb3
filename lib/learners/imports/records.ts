// An import's own row, and the rows under it.
import { asSlice, SLICE } from "@/lib/give-way";
import type { Database, Transaction } from "@/lib/store/database";

/**
 * - `uploading`, `staging`: its file or its parts are arriving. Nothing of the learner's has changed.
 * - `applying`, `merging`, `undoing`: it is `Learner.importing`, and will be finished even after a crash.
 * - `done`: it can be undone. `dropped`: its rows are being deleted.
 */
export type ImportState = "uploading" | "staging" | "applying" | "merging" | "undoing" | "done" | "dropped";

const UNDOABLE_IMPORTS = 10;
const ABANDONED_AFTER_MS = 3600_000;
const UNCONFIRMED: ImportState[] = ["uploading", "staging"];

export const setState = (tx: Transaction, id: string, state: ImportState): Promise<unknown> =>
  tx.import.updateMany({ where: { id }, data: { state } });

/** Deleting a large import at once would hold up every other writer. */
export async function dropImport(db: Database, importId: string): Promise<void> {
  await setState(db, importId, "dropped");
  const where = { importId };
  async function dropSome(): Promise<boolean> {
    const part = await db.importPart.findFirst({ where, select: { number: true } });
    if (part) return !!(await db.importPart.deleteMany({ where: { importId, ...part } }));
    const orderBy = [{ kind: "asc" as const }, { key: "asc" as const }];
    const far = await db.importedItem.findFirst({
      where,
      select: { kind: true, key: true },
      orderBy,
      skip: 4 * SLICE.rows,
    });
    if (!far) return false;
    await db.importedItem.deleteMany({ where: { importId, kind: { lt: far.kind } } });
    return !!(await db.importedItem.deleteMany({
      where: { importId, kind: far.kind, key: { lte: far.key } },
    }));
  }
  while (await asSlice(dropSome));
  await db.import.deleteMany({ where: { id: importId } });
}

async function dropAll(
  db: Database,
  query: { where: object; orderBy?: { at: "desc" }; skip?: number },
): Promise<void> {
  for (const { id } of await db.import.findMany({ ...query, select: { id: true } })) await dropImport(db, id);
}

export const dropUploads = (db: Database, learnerId: string): Promise<void> =>
  dropAll(db, { where: { learnerId, state: "uploading" } });

/** Drops the learner's imports that can no longer be undone, and those that anybody began and left. */
export async function dropOldImports(db: Database, learnerId: string): Promise<void> {
  await dropAll(db, { where: { learnerId, state: "done" }, orderBy: { at: "desc" }, skip: UNDOABLE_IMPORTS });
  await dropAll(db, { where: { learnerId, state: "dropped" } });
  await dropAbandonedImports(db);
}

export const dropAbandonedImports = (db: Database): Promise<void> =>
  dropAll(db, {
    where: {
      state: { in: [...UNCONFIRMED, "dropped"] },
      at: { lt: new Date(Date.now() - ABANDONED_AFTER_MS) },
    },
  });
