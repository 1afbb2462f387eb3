// What taking in a word list or an archive would change. Nothing is written here.
import { isDeepStrictEqual } from "node:util";
import type { Transaction } from "@/lib/store/database";
import type { Answer } from "@/lib/vocabulary/answers";
import type { WordList, WordStatus } from "@/lib/word-lists/types";
import type { Archive } from "./archive";
import { NO_CARD } from "./cards";
import type { Learner, LoggedAnswer } from "./learners";
import type { Preferences } from "./preferences";
import { applyChange, blank, isSame, type Saved, savedWords, statusOf } from "./words";

export type WordPlan = { before: Saved; after: Saved; from: WordStatus | null; to: WordStatus | null };

export type Plan = {
  /** Only the words that change. */
  words: WordPlan[];
  unchanged: number;
  answers: (Answer & { at?: Date })[];
  preferences: Preferences | null;
  documents: Archive["documents"];
  visits: Archive["visits"];
  senses: Archive["senses"];
  isEmpty: boolean;
};

const changes = ({ before, after, from, to }: WordPlan): boolean => from !== to || !isSame(before, after);

function planOf(all: WordPlan[], rest: Omit<Plan, "words" | "unchanged" | "isEmpty">): Plan {
  const words = all.filter(changes);
  const isEmpty =
    words.length + rest.documents.length + rest.visits.length + rest.senses.length === 0 && !rest.preferences;
  return { ...rest, words, unchanged: all.length - words.length, isEmpty };
}

/** `unstated` is the status of the words whose file gives none. The learner's own notes are never overwritten. */
export async function planList(
  db: Transaction,
  learner: Learner,
  list: WordList,
  unstated: WordStatus,
): Promise<Plan> {
  const saved = await savedWords(
    db,
    learner.id,
    list.entries.map(({ lemma }) => lemma),
  );
  const answers: Answer[] = [];
  const words = list.entries.map(({ lemma, status, note = "", sentence = "", url = "" }, at) => {
    const before = saved[at] as Saved;
    const to = status ?? unstated;
    const kept = { note: before.note || note, ...(!before.sentence && { sentence, url: before.url || url }) };
    const [after, answer] = applyChange(learner, before, { lemma, status: to, ...kept });
    if (answer) answers.push(answer);
    return { before, after, from: statusOf(learner, before), to };
  });
  return planOf(words, { answers, preferences: null, documents: [], visits: [], senses: [] });
}

/** The archive's answers that the log lacks, less those that the learner has since overruled. */
function newAnswers(learner: Learner, archive: Archive): LoggedAnswer[] {
  const latest = new Map(learner.log.map((row) => [row.lemma, row]));
  const theirs = new Map(archive.answers.map((row) => [row.lemma, row]));
  const wanted = (lemma: string): boolean => {
    const [ours, their] = [latest.get(lemma), theirs.get(lemma) as LoggedAnswer];
    return !ours || (ours.known !== their.known && (ours.known === null || ours.at < their.at));
  };
  return archive.answers.filter(({ lemma }) => wanted(lemma));
}

const senseId = ({ target, lemma }: Archive["senses"][number]): string => `${target} ${lemma}`;

export async function planArchive(
  db: Transaction,
  learner: Learner,
  archive: Archive,
  takePreferences: boolean,
): Promise<Plan> {
  const answers = newAnswers(learner, archive);
  const latest = new Map(answers.map(({ lemma, known }) => [lemma, known]));
  const theirs = new Map(archive.words.map((word) => [word.lemma, word]));
  const lemmas = [...new Set([...archive.answers.map(({ lemma }) => lemma), ...theirs.keys()])];
  const words = (await savedWords(db, learner.id, lemmas)).map((before): WordPlan => {
    const { lemma } = before;
    const { note, sentence, url, sense, card } = theirs.get(lemma) ?? { ...blank(lemma), card: null };
    const theirCard = card ? { card: JSON.stringify(card), dueAt: new Date(card.due) } : NO_CARD;
    const after = {
      ...before,
      note: before.note || note,
      ...(!before.sentence && { sentence, url: before.url || url, sense }),
      ...(latest.has(lemma) && theirCard),
    };
    const from = statusOf(learner, before);
    const known = latest.get(lemma);
    const to =
      known === undefined
        ? from
        : known === null
          ? null
          : after.card
            ? "learning"
            : known
              ? "known"
              : "unknown";
    return { before, after, from, to };
  });

  const where = { learnerId: learner.id };
  const documents = new Set(
    (await db.document.findMany({ where, select: { id: true } })).map(({ id }) => id),
  );
  const visits = new Set(
    (await db.visit.findMany({ where, select: { target: true } })).map(({ target }) => target),
  );
  const senses = new Set((await db.senseChoice.findMany({ where })).map(senseId));
  const samePreferences = isDeepStrictEqual(archive.preferences, learner.preferences);
  return planOf(words, {
    answers,
    preferences: takePreferences && !samePreferences ? archive.preferences : null,
    documents: archive.documents.filter(({ id }) => !documents.has(id) && documents.add(id)),
    visits: archive.visits.filter(({ target }) => !visits.has(target) && visits.add(target)),
    senses: archive.senses.filter((one) => !senses.has(senseId(one)) && senses.add(senseId(one))),
  });
}
