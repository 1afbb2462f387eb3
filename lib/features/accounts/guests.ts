// What becomes of a guest's data: it joins an account, or goes once nobody can come back for it.
import { LRUCache } from "lru-cache";
import { giveWay } from "@/lib/give-way";
import { type Holdings, holdingsOf } from "@/lib/learners/holdings";
import { createImports } from "@/lib/learners/imports";
import type { Learner, Learners } from "@/lib/learners/learners";
import type { Database } from "@/lib/store/database";
import { DAY_SECONDS, GUEST_SECONDS, secondsFromNow } from "./lifetimes";

const GUESTS_IN_MEMORY = 100_000;
/** A visit is written down at most once a day, by each process's own clock. */
const MARGIN_SECONDS = 3 * DAY_SECONDS;

export type Guests = {
  /** Null when the learner has nothing. */
  holdings(learner: Learner): Promise<Holdings | null>;
  /** Adds all that a guest has to an account, and deletes the guest. */
  merge(guest: Learner, account: Learner): Promise<void>;
  /** Notes that the guest's cookie is still in use. */
  seen(guestId: string): Promise<void>;
  removeExpired(): Promise<void>;
};

export function createGuests(db: Database, learners: Learners): Guests {
  const imports = createImports(db, learners);
  const checkedAt = new LRUCache<string, Date>({ max: GUESTS_IN_MEMORY });
  const notSeenSince = (time: Date) => ({
    OR: [{ seenAt: { lt: time } }, { seenAt: null, createdAt: { lt: time } }],
  });

  return {
    holdings: (learner) => holdingsOf(db, learner),
    async merge(guest, account) {
      // A new account goes on exactly where the guest stopped.
      if (!(await holdingsOf(db, account)))
        await learners.setPreferences(account.id, () => guest.preferences);
      await imports.merge(guest, await learners.load(account.id));
    },
    async seen(id) {
      const yesterday = secondsFromNow(-DAY_SECONDS);
      if ((checkedAt.get(id) ?? yesterday) > yesterday) return;
      // Reading first spares most visits a write.
      if (await db.learner.count({ where: { id, ...notSeenSince(yesterday) } }))
        await db.learner.updateMany({ where: { id }, data: { seenAt: new Date() } });
      checkedAt.set(id, new Date());
    },
    async removeExpired() {
      const where = { account: null, ...notSeenSince(secondsFromNow(-GUEST_SECONDS - MARGIN_SECONDS)) };
      const expired = await db.learner.findMany({ where, select: { id: true } });
      for (const { id } of expired) {
        await giveWay();
        await db.learner.deleteMany({ where: { id, ...where } });
      }
      if (expired.length > 0) await learners.scrub();
    },
  };
}
