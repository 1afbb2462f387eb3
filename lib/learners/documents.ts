import { Refusal } from "@/lib/refusal";
import type { Transaction } from "@/lib/store/database";
import { documentTarget, MAX_DOCUMENTS } from "./target";

/** Refuses unless the learner has room for these texts. Those that they have already need none. */
export async function checkRoomForDocuments(
  tx: Transaction,
  learnerId: string,
  ids: string[],
): Promise<void> {
  const kept = await tx.document.findMany({ where: { learnerId }, select: { id: true } });
  if (new Set([...kept.map(({ id }) => id), ...ids]).size > Math.max(MAX_DOCUMENTS, kept.length))
    throw new Refusal("too-many", (t) => t.errors.tooManyDocuments(MAX_DOCUMENTS), 413);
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
