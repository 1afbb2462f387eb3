// Takes one import out, a slice in each transaction. Each item becomes what it would be had that import never come.
import { isDeepStrictEqual } from "node:util";
import { SLICE } from "@/lib/give-way";
import type { Transaction } from "@/lib/store/database";
import { insertRows } from "@/lib/store/insert";
import type { Learner, NewAnswer } from "../learners";
import { changesAnything } from "./apply";
import type { ItemKind } from "./kind";
import { kindNamed } from "./kinds";

type Recorded = {
  importId: string;
  kind: string;
  key: string;
  given: string;
  before: string;
  answered: boolean;
};

const keepIfChanged = (was: unknown, instead: unknown, now: unknown): unknown =>
  isDeepStrictEqual(now, was) ? instead : now;

/**
 * Plays an item's history again without its first import, and returns the state that it ends in.
 * The later imports' records are changed to what they would have found.
 */
function replay(
  kind: ItemKind<unknown, unknown>,
  undone: Recorded,
  later: Recorded[],
  now: unknown,
): unknown {
  const { take, rebase = keepIfChanged } = kind;
  let instead: unknown = JSON.parse(undone.before);
  let was = take(instead, JSON.parse(undone.given));
  for (const record of later) {
    const [given, found] = [JSON.parse(record.given), JSON.parse(record.before)];
    const before = rebase(was, instead, found, undone.answered);
    record.before = JSON.stringify(before);
    [was, instead] = [take(found, given), take(before, given)];
  }
  return rebase(was, instead, now, undone.answered);
}

/** Returns the answers to append, or null when no item is left. */
export async function undoSlice(
  tx: Transaction,
  learner: Learner,
  { id, at }: { id: string; at: Date },
): Promise<NewAnswer[] | null> {
  const first = await tx.importedItem.findFirst({ where: { importId: id }, orderBy: { kind: "asc" } });
  if (!first) return null;
  const kind = kindNamed(first.kind);
  const items = await tx.importedItem.findMany({
    where: { importId: id, kind: first.kind },
    orderBy: { key: "asc" },
    take: first.kind === "document" ? 1 : SLICE.rows,
  });
  const keys = items.map(({ key }) => key);
  const since = await tx.import.findMany({
    where: { learnerId: learner.id, state: "done", at: { gt: at } },
    select: { id: true },
    orderBy: { at: "asc" },
  });
  const later = new Map(keys.map((key): [string, Recorded[]] => [key, []]));
  for (const { id: importId } of since) {
    const where = { importId, kind: first.kind, key: { in: keys } };
    for (const record of await tx.importedItem.findMany({ where })) later.get(record.key)?.push(record);
  }

  const states = await kind.read(tx, learner, keys);
  const changes = items.map((item, at) => {
    const from = states[at];
    return { key: item.key, from, to: replay(kind, item, later.get(item.key) as Recorded[], from) };
  });
  const importId = { in: [id, ...since.map(({ id }) => id)] };
  await tx.importedItem.deleteMany({ where: { importId, kind: first.kind, key: { in: keys } } });
  await insertRows(tx, "ImportedItem", [...later.values()].flat());
  return kind.write(tx, learner, changes.filter(changesAnything));
}
