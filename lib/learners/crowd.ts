// Learns from all of an installation's learners which words are easier or harder than the lexicon says.
import type { Database } from "@/lib/store/database";
import type { Answer } from "@/lib/vocabulary/answers";
import { type CrowdMember, crowdAdjustments } from "@/lib/vocabulary/crowd";
import { rebuildModel } from "@/lib/vocabulary/learning";
import type { WordAdjustments } from "@/lib/vocabulary/model";
import { readPreferences } from "./preferences";

const SETTING = "word-adjustments";
const LIFE_MS = 3600_000;
/** Of accounts, and again of guests. More would cost time and change little. */
const MAX_LEARNERS = 2000;
const MAX_ROWS_EACH = 5000;

type Stored = { at: number; words: [string, number][] };

export type Crowd = {
  adjustments(): WordAdjustments | undefined;
  /** Takes the stored adjustments, and works them out again first if they are over an hour old. */
  refresh(): Promise<void>;
};

async function* members(db: Database): AsyncIterable<CrowdMember> {
  for (const isGuest of [false, true]) {
    const learners = await db.learner.findMany({
      where: { answerCount: { gt: 0 }, account: isGuest ? null : { isNot: null } },
      orderBy: { answerCount: "desc" },
      take: MAX_LEARNERS,
    });
    for (const { id, preferences } of learners) {
      const log = (await db.answer.findMany({
        where: { learnerId: id, source: { notIn: ["import", "edit"] } },
        orderBy: { number: "asc" },
        select: { lemma: true, known: true, source: true, at: true },
        take: MAX_ROWS_EACH,
      })) as Answer[];
      const firstLanguage = readPreferences(preferences).firstLanguage ?? undefined;
      yield { belief: rebuildModel(log, { firstLanguage }).belief, firstLanguage, log, isGuest };
      // The embedded database answers without waiting, so requests would otherwise get no turn.
      await new Promise(setImmediate);
    }
  }
}

export function createCrowd(db: Database): Crowd {
  let current: { json: string; adjustments: WordAdjustments } | undefined;

  function adopt({ words }: Stored): void {
    // Every learner's model is rebuilt when the map is another, so an equal one is not adopted.
    const json = JSON.stringify(words);
    if (json !== (current?.json ?? "[]")) current = { json, adjustments: new Map(words) };
  }

  return {
    adjustments: () => current?.adjustments,
    async refresh() {
      const row = await db.setting.findUnique({ where: { name: SETTING } });
      const stored: Stored = row ? JSON.parse(row.value) : { at: 0, words: [] };
      adopt(stored);
      if (Date.now() - stored.at < LIFE_MS) return;
      const fresh: Stored = { at: Date.now(), words: [...(await crowdAdjustments(members(db)))] };
      const value = JSON.stringify(fresh);
      await db.setting.upsert({
        where: { name: SETTING },
        create: { name: SETTING, value },
        update: { value },
      });
      adopt(fresh);
    },
  };
}
