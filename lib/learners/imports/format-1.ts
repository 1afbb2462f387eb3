// Format 1 kept each import's undo as one JSON value. This turns those into items.
import { asSlice, slicesOf } from "@/lib/give-way";
import type { Database, Transaction } from "@/lib/store/database";
import { insertRows } from "@/lib/store/insert";
import type { Learner, Learners } from "../learners";
import { blank, type Saved } from "../words";
import { kindNamed } from "./kinds";
import { type KeptWord, keptWord, WORD_KIND } from "./word-kind";

/** `logLength` is the log's length just after the import. It also held the earlier settings, but not the imported ones, so settings stay. */
type OldUndo = { logLength: number; words: OldWord[]; documents: string[]; visits: string[] };
type OldWord = { known: boolean | null; before: Saved; after: Saved };
type Item = { kind: string; key: string; given: unknown; before: unknown; answered?: boolean };

/** What the next import of a word found: where its own row is in the log, the card, and whether it was answered later. */
type Next = { place: number; card: string | undefined; answered: boolean };

/**
 * Changes by hand had the source "import", or no row at all when only the card changed. So a word counts as answered
 * when it has any later row but a later import's own, or another card than the import left.
 */
async function wordItems(
  tx: Transaction,
  learner: Learner,
  words: OldWord[],
  logLength: number,
  next: Map<string, Next>,
): Promise<Item[]> {
  const now = await WORD_KIND.read(
    tx,
    learner,
    words.map(({ before }) => before.lemma),
  );
  return words.map((word, at) => {
    const key = word.before.lemma;
    const places = learner.placesOf(key);
    const own = places.findLast((place) => place < logLength) ?? -1;
    const before = keptWord(word.known, { ...blank(key), ...word.before });
    const given = keptWord(learner.log[own]?.known, { ...blank(key), ...word.after });
    // What the word had already did not come from the file.
    for (const field of ["note", "sentence", "url"] as const) if (before[field]) delete given[field];
    const then = next.get(key) ?? { place: Infinity, card: (now[at] as KeptWord).card, answered: false };
    const answered =
      then.answered ||
      then.card !== given.card ||
      places.some((place) => place >= logLength && place < then.place);
    next.set(key, { place: before.known === given.known ? logLength : own, card: before.card, answered });
    return { kind: "word", key, given, before, answered };
  });
}

/** A page that was read since the import is the learner's own. */
async function visitItems(
  tx: Transaction,
  learner: Learner,
  targets: string[],
  importedAt: Date,
): Promise<Item[]> {
  const visits = (await kindNamed("visit").read(tx, learner, targets)) as ({ at: string } | null)[];
  return visits.flatMap((given, at) =>
    given && new Date(given.at) <= importedAt
      ? { kind: "visit", key: targets[at] as string, given, before: null }
      : [],
  );
}

export async function upgradeImports(db: Database, learners: Learners, learnerId: string): Promise<void> {
  const where = { learnerId, undo: { not: null } };
  const next = new Map<string, Next>();
  for (const { id: importId, at } of await db.import.findMany({
    where,
    select: { id: true, at: true },
    orderBy: { at: "desc" },
  })) {
    const stored = await db.import.findFirst({ where: { ...where, id: importId } });
    if (!stored?.undo) continue;
    const { logLength, words, documents, visits }: OldUndo = JSON.parse(stored.undo);
    const keep = (itemsOf: (tx: Transaction, learner: Learner) => Promise<Item[]>): Promise<void> =>
      asSlice(() =>
        learners.advance(learnerId, async (tx, learner) => {
          const rows = (await itemsOf(tx, learner)).map(({ kind, key, given, before, answered = false }) => {
            return {
              importId,
              kind,
              key,
              given: JSON.stringify(given),
              before: JSON.stringify(before),
              answered,
            };
          });
          await insertRows(tx, "ImportedItem", rows);
          return [];
        }),
      );
    // An earlier attempt may have been cut short.
    await db.importedItem.deleteMany({ where: { importId } });
    for (const slice of slicesOf(words))
      await keep((tx, learner) => wordItems(tx, learner, slice, logLength, next));
    for (const slice of slicesOf(visits)) await keep((tx, learner) => visitItems(tx, learner, slice, at));
    await keep(async () => documents.map((key) => ({ kind: "document", key, given: true, before: false })));
    await db.import.updateMany({ where: { id: importId }, data: { undo: null } });
  }
}
