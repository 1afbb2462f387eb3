// Takes in an import, one part in each transaction.
import { isDeepStrictEqual } from "node:util";
import type { Transaction } from "@/lib/store/database";
import { insertRows } from "@/lib/store/insert";
import { type Learner, markAnswered, type NewAnswer } from "../learners";
import type { ItemChange } from "./kind";
import { kindNamed } from "./kinds";
import type { ImportPart } from "./parts";
import { type GivenWord, type KeptWord, wordStatus } from "./word-kind";

type Items = Extract<ImportPart, { items: unknown }>;
type Change = ItemChange<unknown, unknown>;

export const changesAnything = ({ from, to }: Change): boolean => !isDeepStrictEqual(from, to);

/** What each item is and would become. Nothing is written. */
export async function planItems(
  tx: Transaction,
  learner: Learner,
  { kind, items }: Items,
): Promise<Change[]> {
  const { read, resolve, take } = kindNamed(kind);
  const states = await read(
    tx,
    learner,
    items.map(([key]) => key),
  );
  return items.flatMap(([key, said], at) => {
    const given = resolve ? resolve(said, key, learner) : said;
    return given === undefined ? [] : { key, given, from: states[at], to: take(states[at], given) };
  });
}

/** A guest's words are the same learner's own work. So both notes are kept, and no undo takes a status away. */
async function adoptWords(
  tx: Transaction,
  learnerId: string,
  words: ItemChange<KeptWord, GivenWord>[],
): Promise<void> {
  for (const { to, given } of words) {
    if (given?.note && !to.note?.includes(given.note)) to.note += `\n${given.note}`;
  }
  await markAnswered(
    tx,
    learnerId,
    words.flatMap(({ key, given }) => (given && wordStatus(given) ? key : [])),
  );
}

async function copyLog(
  tx: Transaction,
  importId: string,
  rows: Extract<ImportPart, { rows: unknown }>["rows"],
): Promise<NewAnswer[]> {
  const where = { importId, kind: "word", key: { in: rows.map(({ lemma }) => lemma) } };
  const words = await tx.importedItem.findMany({ where, select: { key: true, given: true } });
  const copied = new Set(
    words.flatMap(({ key, given }) => ((JSON.parse(given) as GivenWord).copiesLog ? key : [])),
  );
  return rows.filter(({ lemma }) => copied.has(lemma)).map((row) => ({ ...row, at: new Date(row.at) }));
}

/** Returns the answers to append, or null when no part is left. */
export async function applyPart(
  tx: Transaction,
  learner: Learner,
  importId: string,
  isMerge: boolean,
): Promise<NewAnswer[] | null> {
  const next = await tx.importPart.findFirst({ where: { importId }, orderBy: { number: "asc" } });
  if (!next) return null;
  await tx.importPart.deleteMany({ where: { importId, number: next.number } });
  const part: ImportPart = JSON.parse(next.content);
  if (part.kind === "log") return copyLog(tx, importId, part.rows);

  const { kind } = part;
  const planned = await planItems(tx, learner, part);
  if (isMerge && kind === "word")
    await adoptWords(tx, learner.id, planned as ItemChange<KeptWord, GivenWord>[]);
  // Also those that change nothing now: if an earlier import is undone, they will.
  const records = planned.map(({ key, given, from }) => {
    return {
      importId,
      kind,
      key,
      given: JSON.stringify(kind === "document" || given),
      before: JSON.stringify(from),
    };
  });
  await insertRows(tx, "ImportedItem", records);
  const changes = planned.filter(changesAnything);
  if (kind === "word")
    await tx.import.updateMany({ where: { id: importId }, data: { changed: { increment: changes.length } } });
  return kindNamed(kind).write(tx, learner, changes);
}
