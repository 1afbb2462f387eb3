import type { Database } from "./database";

/** Counts one more for today (UTC), and returns today's count. It survives restarts, as a spending cap must. */
export async function countToday(db: Database, name: string): Promise<number> {
  const key = { name, day: new Date().toISOString().slice(0, 10) };
  const { count } = await db.dailyCount.upsert({
    where: { name_day: key },
    create: { ...key, count: 1 },
    update: { count: { increment: 1 } },
  });
  return count;
}
