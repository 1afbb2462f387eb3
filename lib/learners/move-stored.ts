// Moves what learners have stored to the lemmas of today's lexicon, once for each version of it.
import type { Database, Transaction } from "@/lib/store/database";
import type { Answer } from "@/lib/vocabulary/answers";
import { VOCABULARY_VERSION } from "@/lib/vocabulary/profile";
import { scheduled } from "./cards";
import { joinedWord, Moves } from "./moves";
import { blank, replaceSaved, type Saved, savedWords } from "./words";

const DONE = { name: "vocabulary-version", value: String(VOCABULARY_VERSION) };
const AS_LONG_AS_IT_TAKES = { timeout: 24 * 3600_000 };

async function moveAnswers(tx: Transaction, learnerId: string, moves: Moves): Promise<void> {
  const where = { learnerId, lemma: { in: [...moves].flat() } };
  const log = await tx.answer.findMany({ where, orderBy: { number: "asc" } });
  for (const { number, lemma, known, source } of moves.applyTo(log as (Answer & { number: number })[]))
    await tx.answer.updateMany({ where: { learnerId, number }, data: { lemma, known, source } });
}

async function moveSaved(tx: Transaction, learnerId: string, form: string, lemma: string): Promise<void> {
  const [own, moved] = (await savedWords(tx, learnerId, [lemma, form])) as [Saved, Saved];
  const joined = { ...joinedWord(own, moved), lemma };
  const review = own.dueAt || moved.dueAt ? scheduled(joined.card as string) : {};
  await replaceSaved(tx, learnerId, [
    [moved, blank(form)],
    [own, { ...joined, ...review }],
  ]);
}

/** `joined` are the words that became one with another. No import is undone on them, as that could take the other's work. */
async function moveImports(
  tx: Transaction,
  learnerId: string,
  moves: Moves,
  joined: string[],
): Promise<void> {
  const items = { import: { learnerId }, kind: "word" };
  await tx.importedItem.deleteMany({ where: { ...items, key: { in: joined } } });
  for (const [form, key] of moves)
    await tx.importedItem.updateMany({ where: { ...items, key: form }, data: { key } });

  for (const { id, undo } of await tx.import.findMany({ where: { learnerId, undo: { not: null } } })) {
    const old: { words: { before: Saved; after: Saved }[] } = JSON.parse(undo as string);
    old.words = old.words.filter(({ before }) => !joined.includes(before.lemma));
    for (const saved of old.words.flatMap(({ before, after }) => [before, after]))
      saved.lemma = moves.get(saved.lemma) ?? saved.lemma;
    await tx.import.update({ where: { id }, data: { undo: JSON.stringify(old) } });
  }
}

async function moveLearner(tx: Transaction, learnerId: string): Promise<void> {
  const query = { by: "lemma", where: { learnerId } } as const;
  const rows = [...(await tx.answer.groupBy(query)), ...(await tx.savedWord.groupBy(query))];
  const moves = new Moves();
  const stored = new Set(rows.map(({ lemma }) => moves.note(lemma)));
  if (moves.size === 0) return;
  const joined = [...new Set(moves.values())]
    .map((lemma) =>
      [lemma, ...moves.keys()].filter((word) => stored.has(word) && (moves.get(word) ?? word) === lemma),
    )
    .filter((family) => family.length > 1);
  await moveAnswers(tx, learnerId, moves);
  for (const [form, lemma] of moves) await moveSaved(tx, learnerId, form, lemma);
  await moveImports(tx, learnerId, moves, joined.flat());
}

/** A restored backup brings its own version, so it is moved at the next start. */
export async function moveStoredWords(db: Database): Promise<void> {
  if (await db.setting.count({ where: DONE })) return;
  const learners = await db.learner.findMany({
    where: { OR: [{ answerCount: { gt: 0 } }, { words: { some: {} } }] },
    select: { id: true },
  });
  for (const { id } of learners) {
    await db.$transaction(async (tx) => {
      // Locks the learner against another process that is starting too.
      await tx.learner.updateMany({ where: { id }, data: { answerCount: { increment: 0 } } });
      await moveLearner(tx, id);
    }, AS_LONG_AS_IT_TAKES);
  }
  await db.setting.upsert({ where: { name: DONE.name }, create: DONE, update: DONE });
}
