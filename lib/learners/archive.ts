// All of a learner's data as one JSON value: what they download, and what is merged when a guest signs in.
// It can be larger than memory, so it is written and read as a stream of sections.
import { z } from "zod";
import { asSlice, SLICE, slicesOf } from "@/lib/give-way";
import { shortText, storable } from "@/lib/input";
import { MAX_UPLOAD_MB } from "@/lib/limits";
import { omissionsSchema } from "@/lib/page/omissions";
import type { Database } from "@/lib/store/database";
import { webUrl } from "@/lib/url";
import { ANSWER_SOURCES } from "@/lib/vocabulary/answers";
import { MAX_LEMMA_LENGTH, MAX_LINE_LENGTH } from "@/lib/word-lists/limits";
import { optionalSense, senseKey } from "./answering";
import { documentRowOf, PIECE_BYTES, pieceAt } from "./documents";
import type { Learner } from "./learners";
import { preferencesSchema } from "./preferences";
import { documentIdOf, linkKeyOf, MAX_DOCUMENT_CHARACTERS } from "./target";

/** PostgreSQL has no year 0. */
const time = z.iso.datetime().transform((text) => new Date(Math.max(0, Date.parse(text))));
const amount = z.number().min(0).max(1e6);
const lemma = shortText(MAX_LEMMA_LENGTH).refine(Boolean, "must be a word");
const title = shortText(300);
/** As long as a word list's cell may be, which is the most that any way in stores. */
const cell = z.string().transform((text) => storable(text.slice(0, MAX_LINE_LENGTH)));
const url = cell.transform((text) => (webUrl(text) ? text : ""));
const target = cell.refine(
  (text) => documentIdOf(text) || linkKeyOf(text) || webUrl(text),
  "must be an address",
);

const card = z.object({
  due: time,
  stability: amount,
  difficulty: z.number().min(0).max(10),
  elapsed_days: amount.optional(),
  scheduled_days: amount,
  reps: amount,
  lapses: amount,
  learning_steps: amount,
  state: z.int().min(0).max(3),
  last_review: time.optional(),
});

/** The archive's lists, by the shape of one row. */
export const ARCHIVE_LISTS = {
  answers: z.object({ lemma, known: z.boolean().nullable(), source: z.enum(ANSWER_SOURCES), at: time }),
  words: z.object({
    lemma,
    note: cell,
    sentence: cell,
    url,
    sense: optionalSense,
    card: card.nullable(),
  }),
  documents: z.object({
    id: z.uuid(),
    title,
    html: shortText(MAX_DOCUMENT_CHARACTERS),
    omissions: omissionsSchema.optional(),
    at: time,
  }),
  /** The pieces of the files that hold the texts' pictures. */
  files: z.object({
    documentId: z.uuid(),
    number: z.int().min(0).lt(MAX_UPLOAD_MB),
    content: z
      .string()
      .max(4 * Math.ceil(PIECE_BYTES / 3))
      .regex(/^[\w+/=]*$/, "must be base64"),
  }),
  visits: z.object({ target, title, place: amount, at: time }),
  senses: z.object({ target, lemma, sense: senseKey }),
};

export const ARCHIVE_FIELDS = {
  format: z.literal("legible"),
  version: z.literal(1, "must be 1. This file is from a newer Legible"),
  preferences: preferencesSchema,
};

type List = keyof typeof ARCHIVE_LISTS;
export type ArchiveRow<Name extends List> = z.output<(typeof ARCHIVE_LISTS)[Name]>;

/** Some rows of one list. Each list comes in order, in any number of these. */
export type Section = { [Name in List]: { list: Name; rows: ArchiveRow<Name>[] } }[List];

/** Every row that `read` finds, a slice at a time. It is given the last row of the slice before. */
async function* pages<Row>(read: (last: Row | undefined) => Promise<Row[]>): AsyncIterable<Row[]> {
  for (let rows: Row[] = []; ; ) {
    rows = await asSlice(() => read(rows.at(-1)));
    yield rows;
    if (rows.length < SLICE.rows) return;
  }
}

/** Every list has at least one section. */
export async function* sectionsOf(db: Database, { id: learnerId, log }: Learner): AsyncIterable<Section> {
  const query = { omit: { learnerId: true }, take: SLICE.rows } as const;
  yield { list: "answers", rows: [] };
  for (const rows of slicesOf(log)) yield { list: "answers", rows: await asSlice(async () => rows) };

  const words = (last?: { lemma: string }) =>
    db.savedWord.findMany({
      ...query,
      where: { learnerId, lemma: { gt: last?.lemma } },
      orderBy: { lemma: "asc" },
    });
  for await (const saved of pages<Awaited<ReturnType<typeof words>>[number]>(words)) {
    const rows = saved.map(({ card, dueAt, ...word }) => ({
      ...word,
      card: dueAt && JSON.parse(card as string),
    }));
    yield { list: "words", rows };
  }

  yield { list: "documents", rows: [] };
  const documents = await db.document.findMany({
    where: { learnerId },
    select: { id: true, file: { select: { number: true }, orderBy: { number: "asc" } } },
    orderBy: [{ at: "asc" }, { id: "asc" }],
  });
  for (const { id } of documents) {
    const row = await asSlice(() => documentRowOf(db, { learnerId, id }));
    if (row) yield { list: "documents", rows: [row] };
  }

  yield { list: "files", rows: [] };
  for (const { id, file } of documents) {
    for (const { number } of file) {
      const content = await asSlice(() => pieceAt(db, { learnerId, id }, number));
      if (content) yield { list: "files", rows: [{ documentId: id, number, content }] };
    }
  }

  const visits = pages<ArchiveRow<"visits">>((last) =>
    db.visit.findMany({
      ...query,
      where: { learnerId, target: { gt: last?.target } },
      orderBy: { target: "asc" },
    }),
  );
  for await (const rows of visits) yield { list: "visits", rows };

  const senses = pages<ArchiveRow<"senses">>((last) => {
    const OR = last && [{ target: { gt: last.target } }, { target: last.target, lemma: { gt: last.lemma } }];
    return db.senseChoice.findMany({
      ...query,
      where: { learnerId, OR },
      orderBy: [{ target: "asc" }, { lemma: "asc" }],
    });
  });
  for await (const rows of senses) yield { list: "senses", rows };
}

/** The JSON text, in pieces. */
export async function* archiveOf(db: Database, learner: Learner): AsyncIterable<string> {
  const account = (await db.account.findUnique({ where: { learnerId: learner.id } }))?.name ?? null;
  yield JSON.stringify({ format: "legible", version: 1, account, preferences: learner.preferences }).slice(
    0,
    -1,
  );
  let [open, comma] = ["", ""];
  for await (const { list, rows } of sectionsOf(db, learner)) {
    if (list !== open) {
      yield `${open && "]"},"${list}":[`;
      [open, comma] = [list, ""];
    }
    if (rows.length === 0) continue;
    yield comma + JSON.stringify(rows).slice(1, -1);
    comma = ",";
  }
  yield "]}";
}
