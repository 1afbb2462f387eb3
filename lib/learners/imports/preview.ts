// What an import would change, in numbers and a few examples. Nothing is written here.
import { asSlice } from "@/lib/give-way";
import type { Database } from "@/lib/store/database";
import type { WordStatus } from "@/lib/word-lists/types";
import type { Learner } from "../learners";
import { changesAnything, planItems } from "./apply";
import type { ItemChange } from "./kind";
import type { ImportPart } from "./parts";
import { disputed, type GivenWord, type KeptWord, wordStatus } from "./word-kind";

const EXAMPLES = 30;
const DISPUTES_SHOWN = 3;
const CHARACTERS_SHOWN = 100;

export type Plan = {
  /** The words that change, by the status that they will have. */
  byStatus: Record<WordStatus, { count: number; examples: string[] }>;
  changed: number;
  /** How many of those have another status now. */
  overruled: number;
  unchanged: number;
  /** The words for which the file has another note or sentence than the learner, whether or not it replaces theirs. */
  otherNotes: { count: number; examples: { word: string; yours: string; theirs: string }[] };
  /** Texts, visits, chosen senses and settings that change. */
  others: number;
};

export async function planImport(
  db: Database,
  learner: Learner,
  parts: AsyncIterable<ImportPart>,
): Promise<Plan> {
  const none = () => ({ count: 0, examples: [] });
  const byStatus = { learning: none(), unknown: none(), known: none() };
  const plan: Plan = { byStatus, changed: 0, overruled: 0, unchanged: 0, otherNotes: none(), others: 0 };
  for await (const part of parts) {
    if (part.kind === "log") continue;
    const planned = await asSlice(() => planItems(db, learner, part));
    const changes = planned.filter(changesAnything);
    if (part.kind !== "word") {
      plan.others += changes.length;
      continue;
    }
    plan.changed += changes.length;
    plan.unchanged += planned.length - changes.length;
    for (const { key, from, given } of planned as ItemChange<KeptWord, GivenWord>[]) {
      const [field] = disputed(from, given ?? {});
      if (!field || plan.otherNotes.count++ >= DISPUTES_SHOWN) continue;
      const [yours = "", theirs = ""] = [from, given].map((word) =>
        word?.[field]?.slice(0, CHARACTERS_SHOWN),
      );
      plan.otherNotes.examples.push({ word: key, yours, theirs });
    }
    for (const change of changes) {
      const [from, to] = [change.from, change.to].map((word) => wordStatus(word as KeptWord));
      if (from && from !== to) plan.overruled++;
      if (to && plan.byStatus[to].count++ < EXAMPLES) plan.byStatus[to].examples.push(change.key);
    }
  }
  return plan;
}
