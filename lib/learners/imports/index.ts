// Takes in word lists and archives, all or nothing, and takes them out again.
import { randomUUID } from "node:crypto";
import { asSlice } from "@/lib/give-way";
import type { Database, Transaction } from "@/lib/store/database";
import { insertRows } from "@/lib/store/insert";
import { sectionsOf } from "../archive";
import { checkRoomForDocuments } from "../documents";
import { checkAnswerCount, claim, type Learner, type Learners, ROW_BYTES } from "../learners";
import { keepingLinks } from "../links";
import { type Preferences, preferencesSchema } from "../preferences";
import { commitToImport, finishImport } from "./finish";
import { upgradeImports } from "./format-1";
import { archiveParts, type ImportPart, settingParts } from "./parts";
import { dropImport, dropOldImports, setState } from "./records";

export type PastImport = { id: string; name: string; at: Date; changed: number };

export type Imports = {
  /** Returns how many words changed. */
  apply(learner: Learner, name: string, parts: AsyncIterable<ImportPart>): Promise<number>;
  past(learner: Learner): Promise<PastImport[]>;
  undo(learner: Learner, id: string): Promise<void>;
  /** Adds all that a guest has to an account, and deletes the guest. */
  merge(guest: Learner, account: Learner): Promise<void>;
};

/** The guest's level, languages and rules for sites, where the account has none of its own. */
function lacking({ preferences: own, log }: Learner, guest: Preferences): Partial<Preferences> {
  const hasLevel = own.pickedSize !== null || log.some(({ source }) => source === "placement");
  const sites = [
    ...own.sites,
    ...guest.sites.filter(({ host }) => !own.sites.some((site) => site.host === host)),
  ];
  return {
    pickedSize: hasLevel ? own.pickedSize : guest.pickedSize,
    placementSeen: own.placementSeen || guest.placementSeen,
    firstLanguage: own.firstLanguage ?? guest.firstLanguage,
    glossLanguage: own.glossLanguage ?? guest.glossLanguage,
    locale: own.locale ?? guest.locale,
    sites: preferencesSchema.shape.sites.safeParse(sites).data ?? own.sites,
  };
}

export function createImports(db: Database, learners: Learners): Imports {
  /** Stores the parts aside, and says what they need room for. */
  async function stage(
    learnerId: string,
    importId: string,
    parts: AsyncIterable<ImportPart>,
  ): Promise<{ answers: number; documents: string[] }> {
    const [counts, documents] = [{ word: 0, log: 0 }, [] as string[]];
    let number = 0;
    for await (const part of parts) {
      const [content, rows] = [JSON.stringify(part), part.kind === "log" ? part.rows : part.items];
      if (part.kind === "word" || part.kind === "log") counts[part.kind] += rows.length;
      if (part.kind === "document") documents.push(...part.items.map(([id]) => id));
      await learners.allow(learnerId, Buffer.byteLength(content) + 2 * ROW_BYTES * rows.length);
      await asSlice(() => insertRows(db, "ImportPart", [{ importId, number: number++, content }]));
    }
    return { answers: Math.max(counts.word, counts.log), documents };
  }

  /** A merge gives `alongside`, which is done in the transaction that commits to it. */
  async function take(
    learnerId: string,
    name: string,
    parts: AsyncIterable<ImportPart>,
    alongside?: (tx: Transaction) => Promise<unknown>,
  ): Promise<string> {
    const id = randomUUID();
    await upgradeImports(db, learners, learnerId);
    await db.$transaction(async (tx) => {
      await claim(tx, learnerId);
      await tx.import.create({ data: { id, learnerId, name, changed: 0, state: "staging" } });
    });
    try {
      const { answers, documents } = await stage(learnerId, id, parts);
      await commitToImport(db, learners, learnerId, async (tx, answerCount) => {
        checkAnswerCount(answerCount + answers);
        await checkRoomForDocuments(tx, learnerId, documents);
        // Their times give the imports' order, whatever the clock does.
        const last = await tx.import.aggregate({ where: { learnerId, state: "done" }, _max: { at: true } });
        const at = new Date(Math.max(Date.now(), (last._max.at?.getTime() ?? 0) + 1));
        await tx.import.update({
          where: { id, state: "staging" },
          data: { at, state: alongside ? "merging" : "applying" },
        });
        await alongside?.(tx);
        return id;
      });
    } catch (error) {
      // The commit may have got through though its reply did not.
      if (await db.import.count({ where: { id, state: "staging" } })) await dropImport(db, id);
      throw error;
    }
    await finishImport(learners, learnerId);
    await dropOldImports(db, learnerId);
    return id;
  }

  return {
    async apply(learner, name, parts) {
      const id = await take(learner.id, name, parts);
      return (await db.import.findUnique({ where: { id } }))?.changed ?? 0;
    },
    past: ({ id: learnerId }) =>
      db.import.findMany({
        where: { learnerId, state: "done" },
        select: { id: true, name: true, at: true, changed: true },
        orderBy: { at: "desc" },
      }),
    async undo({ id: learnerId }, id) {
      await upgradeImports(db, learners, learnerId);
      await commitToImport(db, learners, learnerId, async (tx) => {
        if ((await tx.import.count({ where: { id, learnerId, state: "done" } })) === 0) return;
        await setState(tx, id, "undoing");
        return id;
      });
      await finishImport(learners, learnerId);
      await dropOldImports(db, learnerId);
      await learners.scrub();
    },
    async merge(guest, account) {
      async function* parts(): AsyncIterable<ImportPart> {
        yield* archiveParts(sectionsOf(db, guest));
        yield* settingParts(lacking(account, guest.preferences));
      }
      await keepingLinks(db, guest.id, account.id, () =>
        take(account.id, "", parts(), (tx) => tx.learner.deleteMany({ where: { id: guest.id } })),
      );
      await learners.scrub();
    },
  };
}
