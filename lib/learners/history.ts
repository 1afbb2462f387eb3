// Deleting where a learner has been, from every place that holds it.
import { asSlice, SLICE } from "@/lib/give-way";
import type { Database } from "@/lib/store/database";
import { insertRows } from "@/lib/store/insert";
import { upgradeImports } from "./imports/format-1";
import { dropUploads } from "./imports/records";
import type { Learners } from "./learners";
import { DOCUMENT_PREFIX } from "./target";

const NOT_A_DOCUMENT = { not: { startsWith: DOCUMENT_PREFIX } };
/** Inside a JSON string the quotation marks would be escaped. */
const HAS_URL = { contains: '"url":"' };

/** The place in a learner's own text is part of that text, and not history. */
export const pagesVisitedBy = (learnerId: string) => ({ learnerId, target: NOT_A_DOCUMENT });

const withoutUrl = (json: string): string => JSON.stringify({ ...JSON.parse(json), url: undefined });

/** Or undoing the import would bring them back. */
async function forgetAddressesIn(db: Database, importId: string): Promise<void> {
  await db.importedItem.deleteMany({
    where: { importId, kind: { in: ["visit", "sense"] }, key: NOT_A_DOCUMENT },
  });
  const words = { importId, kind: "word" };
  const forgetAfter = (last: string): Promise<string | undefined> =>
    db.$transaction(async (tx) => {
      // A write first, so that no other process can write in between.
      await tx.import.updateMany({ where: { id: importId }, data: { changed: { increment: 0 } } });
      const where = { ...words, key: { gt: last }, OR: [{ given: HAS_URL }, { before: HAS_URL }] };
      const items = await tx.importedItem.findMany({ where, orderBy: { key: "asc" }, take: SLICE.rows });
      await tx.importedItem.deleteMany({ where: { ...words, key: { in: items.map(({ key }) => key) } } });
      await insertRows(
        tx,
        "ImportedItem",
        items.map((item) => ({ ...item, given: withoutUrl(item.given), before: withoutUrl(item.before) })),
      );
      return items.at(-1)?.key;
    });
  for (let last: string | undefined = ""; last !== undefined; )
    last = await asSlice(() => forgetAfter(last as string));
}

export async function deleteHistory(db: Database, learners: Learners, learnerId: string): Promise<void> {
  await upgradeImports(db, learners, learnerId);
  await dropUploads(db, learnerId);
  for (const { id } of await db.import.findMany({ where: { learnerId }, select: { id: true } }))
    await forgetAddressesIn(db, id);
  const where = pagesVisitedBy(learnerId);
  await db.$transaction([
    db.visit.deleteMany({ where }),
    db.senseChoice.deleteMany({ where }),
    db.savedWord.updateMany({ where: { learnerId, url: { not: "" } }, data: { url: "" } }),
  ]);
  await learners.scrub();
}
