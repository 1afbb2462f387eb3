// What the reader in the browser may ask about.
import { z } from "zod";
import { LONGEST_SENTENCE, MAX_GLOSSES_AT_ONCE } from "@/lib/text/occurrence";

const lemma = z.string().min(1).max(200);

export const occurrence = z
  .object({ lemma, sentence: z.string().max(LONGEST_SENTENCE), start: z.int().min(0), end: z.int() })
  .refine(({ sentence, start, end }) => start < end && end <= sentence.length, "must be inside its sentence");

export const occurrences = z.array(occurrence).max(MAX_GLOSSES_AT_ONCE);
export const lemmas = z.array(lemma).max(100_000);
