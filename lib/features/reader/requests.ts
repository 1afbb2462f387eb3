// What the reader in the browser, and the JSON API, may ask about.
import { z } from "zod";
import { pageAddress, shortText, vocabularySizeSchema } from "@/lib/input";
import { urlOf } from "@/lib/learners/target";
import {
  LONGEST_SENTENCE,
  LONGEST_SUBJECT,
  MAX_EARLIER_USES,
  MAX_GLOSSES_AT_ONCE,
  MAX_READ_AHEAD,
} from "@/lib/text/occurrence";

const lemma = z.string().min(1).max(200);
const sense = z.string().max(200).nullable();

export const targetSchema = shortText(3000).transform((target) =>
  target && !urlOf(target) ? target : pageAddress(target),
);

const occurrence = z
  .object({ lemma, sentence: shortText(1000), start: z.int().min(0), end: z.int() })
  .refine(({ sentence, start, end }) => start < end && end <= sentence.length, "must be inside its sentence");

const word = occurrence.safeExtend({
  earlier: z.array(occurrence).max(MAX_EARLIER_USES).optional(),
  sense: sense.optional(),
});

/** A text is private unless it is said not to be. */
const text = z
  .object({ subject: z.string().max(LONGEST_SUBJECT).optional(), isPrivate: z.boolean().default(true) })
  .prefault({});

export const wordRequest = word.safeExtend({ text });

/** `nearby` is the text round the screen, in which any word may be clicked next. */
export const glossesRequest = z.object({
  words: z.array(word).max(MAX_GLOSSES_AT_ONCE),
  text,
  nearby: z.string().max(MAX_READ_AHEAD).default(""),
});

export const choiceRequest = z.object({
  lemma: shortText(100),
  sense,
  page: z.object({ target: targetSchema, sentence: shortText(LONGEST_SENTENCE) }).optional(),
});

export const placeRequest = z
  .object({
    text: z.string(),
    start: z.int().min(0),
    end: z.int(),
    language: z
      .string()
      .regex(/^[a-z]{2,3}$/, "must be a language code, such as ja")
      .nullish(),
    vocabulary: vocabularySizeSchema.nullish(),
  })
  .refine(({ text, start, end }) => start < end && end <= text.length, {
    path: ["end"],
    error: "must be after start, and inside the text",
  });

export const textRequest = z.object({
  target: targetSchema,
  part: z.int().min(1),
  isShort: z.boolean().optional(),
});

/** A character of a passage. */
export const pointRequest = z.object({ text: z.string().max(MAX_READ_AHEAD), at: z.int().min(0) });

export const lemmas = z.array(lemma).max(100_000);
