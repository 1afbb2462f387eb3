// An import is all or nothing, but one long transaction would hold up every other writer. So its parts are first stored
// aside, and one short transaction commits to it. From then on it is finished, by whichever process next loads its learner.
import { asSlice } from "@/lib/give-way";
import { log } from "@/lib/log";
import { oneAtATime } from "@/lib/one-at-a-time";
import type { Database, Transaction } from "@/lib/store/database";
import { claim, type Learner, type Learners, type NewAnswer } from "../learners";
import { applyPart } from "./apply";
import { setState } from "./records";
import { undoSlice } from "./undo";

const inTurn = oneAtATime();

/** Does the next slice. Null means that the import is finished. */
async function step(tx: Transaction, learner: Learner): Promise<NewAnswer[] | null> {
  if (!learner.importing) return null;
  const select = { id: true, at: true, state: true };
  const { id, at, state } = await tx.import.findUniqueOrThrow({ where: { id: learner.importing }, select });
  const answers = await (state === "undoing"
    ? undoSlice(tx, learner, { id, at })
    : applyPart(tx, learner, id, state === "merging"));
  if (answers) return answers;
  await setState(tx, id, state === "applying" ? "done" : "dropped");
  await tx.learner.update({ where: { id: learner.id }, data: { importing: null } });
  return null;
}

export function finishImport(learners: Learners, learnerId: string): Promise<void> {
  async function advance(): Promise<boolean> {
    let hasMore = false;
    await learners.advance(learnerId, async (tx, learner) => {
      const answers = await step(tx, learner);
      hasMore = answers !== null;
      return answers ?? [];
    });
    return hasMore;
  }
  return inTurn(learnerId, async () => {
    while (await asSlice(advance));
    learners.relearn(learnerId);
  });
}

/** Waits for the learner's other imports. Then `begin` may refuse, or returns the import to commit to, if any. */
export async function commitToImport(
  db: Database,
  learners: Learners,
  learnerId: string,
  begin: (tx: Transaction, answerCount: number) => Promise<string | undefined>,
): Promise<void> {
  const tryToBegin = (): Promise<boolean> =>
    db.$transaction(async (tx) => {
      const { importing, answerCount } = await claim(tx, learnerId);
      if (importing) return false;
      await tx.learner.update({
        where: { id: learnerId },
        data: { importing: (await begin(tx, answerCount)) ?? null },
      });
      return true;
    });
  while (!(await tryToBegin())) await finishImport(learners, learnerId);
}

/** Learners who are never seen with half an import. */
export function withWholeImports(learners: Learners): Learners {
  return {
    ...learners,
    async load(id) {
      const learner = await learners.load(id);
      if (!learner.importing) return learner;
      // On a full disk they can still search, and the next request tries again.
      await finishImport(learners, id).catch((error) =>
        log.warn({ error }, "An import could not be finished yet"),
      );
      return learners.load(id);
    },
  };
}
