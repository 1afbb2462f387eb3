// A learner's place and senses are kept by a page's address, and a lesson's address changes with the site's.

import type { Parts } from "@/lib/features/parts";
import { libraryPathOf } from "@/lib/library-path";
import { presentAddress } from "@/lib/providers/library-files";

/**
 * Returns the page's present address, and brings to it what the learner has under earlier ones. Done as a lesson is
 * opened, this holds for whatever brought those: an older release, a backup or an import.
 */
export async function followLesson(
  { db, site, learners }: Parts,
  learnerId: string,
  given: string,
): Promise<string> {
  const url = await presentAddress(db, site, given);
  const path = libraryPathOf(url);
  if (!path || url !== new URL(site + path).href) return url;

  // SQLite's `endsWith` ignores case, and takes "%" and "_" for any characters.
  const mayBeEarlier = {
    where: { learnerId, target: { endsWith: path, not: url } },
    select: { target: true },
  };
  const rows = [...(await db.visit.findMany(mayBeEarlier)), ...(await db.senseChoice.findMany(mayBeEarlier))];
  const earlier = [...new Set(rows.map(({ target }) => target))].filter(
    (target) => libraryPathOf(target) === path,
  );
  if (earlier.length === 0) return url;

  await learners.record(learnerId, [], async (tx) => {
    const where = { learnerId, target: { in: [...earlier, url] } };
    const last = await tx.visit.findFirst({ where, orderBy: { at: "desc" } });
    await tx.visit.deleteMany({ where });
    if (last) await tx.visit.create({ data: { ...last, target: url } });

    // One that was chosen at the present address comes last, and so stands.
    const senses = (await tx.senseChoice.findMany({ where })).sort(
      (a, b) => Number(a.target === url) - Number(b.target === url),
    );
    await tx.senseChoice.deleteMany({ where });
    await tx.senseChoice.createMany({
      data: [...new Map(senses.map((sense) => [sense.lemma, { ...sense, target: url }])).values()],
    });
  });
  return url;
}
