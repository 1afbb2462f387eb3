// All of a learner's data as one JSON value: what they download, and what is merged when a guest signs in.
import { z } from "zod";
import { shortText } from "@/lib/input";
import type { Database } from "@/lib/store/database";
import { ANSWER_SOURCES } from "@/lib/vocabulary/answers";
import { senseKey, sentence, sourceUrl, word } from "./answering";
import { type Learner, MAX_ANSWERS } from "./learners";
import { preferencesSchema } from "./preferences";
import { documentIdOf } from "./target";
import { note } from "./words";

const time = z.iso.datetime().transform((text) => new Date(text));
const amount = z.number().min(0).max(1e6);
const lemma = word.refine(Boolean, "must be a word");

const target = shortText(3000).refine(
  (target) => documentIdOf(target) || sourceUrl.parse(target),
  "must be an address",
);

const card = z.object({
  due: z.iso.datetime(),
  stability: amount,
  difficulty: z.number().min(0).max(10),
  elapsed_days: amount.optional(),
  scheduled_days: amount,
  reps: amount,
  lapses: amount,
  learning_steps: amount,
  state: z.int().min(0).max(3),
  last_review: z.iso.datetime().optional(),
});

export const archiveSchema = z.object({
  format: z.literal("legible"),
  version: z.literal(1, "must be 1. This file is from a newer Legible"),
  account: z.string().nullable().optional(),
  preferences: preferencesSchema,
  answers: z
    .array(z.object({ lemma, known: z.boolean().nullable(), source: z.enum(ANSWER_SOURCES), at: time }))
    .max(MAX_ANSWERS),
  words: z.array(
    z.object({
      lemma,
      note,
      sentence,
      url: sourceUrl,
      sense: senseKey.nullable().default(null),
      card: card.nullable(),
    }),
  ),
  documents: z.array(z.object({ id: z.uuid(), title: shortText(300), html: shortText(Infinity), at: time })),
  visits: z.array(
    z.object({
      target,
      title: shortText(300),
      place: amount,
      at: time,
    }),
  ),
  senses: z.array(z.object({ target, lemma, sense: senseKey })).default([]),
});

export type Archive = z.output<typeof archiveSchema>;

export async function archiveOf(db: Database, learner: Learner): Promise<Archive> {
  const query = { where: { learnerId: learner.id }, omit: { learnerId: true } } as const;
  const words = await db.savedWord.findMany({ ...query, orderBy: { lemma: "asc" } });
  return {
    format: "legible",
    version: 1,
    account: (await db.account.findUnique({ where: { learnerId: learner.id } }))?.name ?? null,
    preferences: learner.preferences,
    answers: [...learner.log],
    words: words.map(({ lemma, note, sentence, url, sense, card }) => ({
      lemma,
      note,
      sentence,
      url,
      sense,
      card: card && JSON.parse(card),
    })),
    documents: await db.document.findMany({ ...query, orderBy: { at: "asc" } }),
    visits: await db.visit.findMany({ ...query, orderBy: { at: "asc" } }),
    senses: await db.senseChoice.findMany(query),
  };
}
