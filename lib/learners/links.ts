// The links by which a learner lets others read one of their texts.
import { randomBytes } from "node:crypto";
import type { Database } from "@/lib/store/database";
import type { DocumentKey } from "./documents";
import { linkKeyOf, linkTarget, type Target } from "./target";

const KEY_BYTES = 16;

/** Null when the text has no link, or is not this learner's. */
export async function sharedLinkOf(db: Database, where: DocumentKey): Promise<Target | null> {
  const key = (await db.document.findFirst({ where, select: { shareKey: true } }))?.shareKey;
  return key ? linkTarget(key) : null;
}

/** A link that is out already stays, so a second tab cannot break it. */
export async function makeLink(db: Database, where: DocumentKey): Promise<void> {
  const shareKey = randomBytes(KEY_BYTES).toString("hex");
  await db.document.updateMany({ where: { ...where, shareKey: null }, data: { shareKey } });
}

export async function withdrawLink(db: Database, where: DocumentKey): Promise<void> {
  await db.document.updateMany({ where, data: { shareKey: null } });
}

/** A link may have ended since it was visited. Its title is then not shown, and nobody is sent back to it. */
export async function withoutEndedLinks<Visit extends { target: Target }>(
  db: Database,
  visits: Visit[],
): Promise<Visit[]> {
  const keys = visits.flatMap(({ target }) => linkKeyOf(target) ?? []);
  if (keys.length === 0) return visits;
  const shared = await db.document.findMany({
    where: { shareKey: { in: keys } },
    select: { shareKey: true },
  });
  const working = new Set([null, ...shared.map(({ shareKey }) => shareKey)]);
  return visits.filter(({ target }) => working.has(linkKeyOf(target)));
}

/** Keeps the links of a guest's texts working while `move` takes those texts to an account. */
export async function keepingLinks(
  db: Database,
  from: string,
  to: string,
  move: () => Promise<unknown>,
): Promise<void> {
  const where = { learnerId: from, shareKey: { not: null } };
  const linked = await db.document.findMany({ where, select: { id: true, shareKey: true } });
  await move();
  for (const { id, shareKey } of linked)
    await db.document.updateMany({ where: { learnerId: to, id, shareKey: null }, data: { shareKey } });
}
