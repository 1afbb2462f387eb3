// Cuts a word list or an archive into parts, each small enough for one short transaction.
import { slicesOf } from "@/lib/give-way";
import { Refusal } from "@/lib/refusal";
import type { ListEntry, WordStatus } from "@/lib/word-lists/types";
import type { ArchiveRow, Section } from "../archive";
import { newCard } from "../cards";
import { pieceKey } from "../documents";
import { checkAnswerCount } from "../learners";
import { joinedWord, Moves } from "../moves";
import type { Preferences } from "../preferences";
import { type KindName, senseItemKey } from "./kinds";
import { filled, type GivenWord } from "./word-kind";

/** PostgreSQL cannot index a longer key. Only a visit's address can be one, and that visit is left out. */
const MAX_KEY_BYTES = 2500;

type Given = [key: string, given: unknown];
type LogRow = Omit<ArchiveRow<"answers">, "at"> & { at: number };

/** No key comes twice in an import. An archive's log follows its words, which decide what is copied of it. */
export type ImportPart = { kind: KindName; items: Given[] } | { kind: "log"; rows: LogRow[] };

function* partsOf(kind: KindName, items: Iterable<Given>): Iterable<ImportPart> {
  for (const slice of slicesOf(items, (item) => JSON.stringify(item).length)) yield { kind, items: slice };
}

/** In the order of the tables' indexes, which a large import then fills page by page. */
const byKey = ([a]: Given, [b]: Given): number => (a < b ? -1 : 1);

/** `unstated` is the status of the words whose file gives none. */
export function listParts(entries: ListEntry[], unstated: WordStatus): Iterable<ImportPart> {
  const { card } = newCard();
  const words = entries.map(({ lemma, status, ...kept }): Given => {
    const to = status ?? unstated;
    return [
      lemma,
      filled<GivenWord>({ known: to === "known", card: to === "learning" ? card : null, ...kept }),
    ];
  });
  return partsOf("word", words.sort(byKey));
}

/** They come last, so that the rest is taken in under the learner's own setting for history. */
export const settingParts = (settings: Partial<Preferences>): Iterable<ImportPart> =>
  partsOf("setting", Object.entries(settings));

/** Texts and the pieces of their files pass through one at a time. Words and answers are held until the end. */
export async function* archiveParts(sections: AsyncIterable<Section>): AsyncIterable<ImportPart> {
  const seen = new Set<string>();
  function unseen(kind: KindName, items: Given[]): Iterable<ImportPart> {
    const isNew = (key: string): boolean => !seen.has(kind + key) && !!seen.add(kind + key);
    return partsOf(
      kind,
      items.filter(([key]) => Buffer.byteLength(key) <= MAX_KEY_BYTES && isNew(key)),
    );
  }
  const log: ArchiveRow<"answers">[] = [];
  const words = new Map<string, GivenWord>();
  const moves = new Moves();
  const add = (lemma: string, more: object): unknown =>
    words.set(moves.note(lemma), filled({ ...words.get(lemma), ...more }));

  for await (const { list, rows } of sections) {
    if (list === "documents")
      yield* unseen(
        "document",
        rows.map(({ id, ...given }) => [id, given]),
      );
    else if (list === "files") {
      if (rows.some(({ documentId }) => !seen.has(`document${documentId}`)))
        throw new Refusal("bad-archive", (t) => t.errors.badArchive);
      yield* unseen(
        "document",
        rows.map(({ documentId, number, content }) => [pieceKey(documentId, number), content]),
      );
    } else if (list === "visits")
      yield* unseen(
        "visit",
        rows.map(({ target, ...given }) => [target, given]),
      );
    else if (list === "senses")
      yield* unseen(
        "sense",
        rows.map(({ target, lemma, sense }) => [senseItemKey(target, lemma), sense]),
      );
    else if (list === "words")
      for (const { lemma, card, ...kept } of rows)
        add(lemma, { ...kept, card: card && JSON.stringify(card) });
    else {
      for (const row of rows) {
        add(row.lemma, { known: row.known, at: row.at.getTime() });
        checkAnswerCount(log.push(row));
      }
    }
  }
  for (const [form, lemma] of moves) {
    words.set(lemma, filled<GivenWord>(joinedWord(words.get(lemma) ?? {}, words.get(form) ?? {})));
    words.delete(form);
  }
  for (const { lemma, known, at } of moves.applyTo(log)) add(lemma, { known, at: at.getTime() });
  yield* partsOf("word", words);
  for (const rows of slicesOf(log))
    yield { kind: "log", rows: rows.map((row) => ({ ...row, at: row.at.getTime() })) };
}
