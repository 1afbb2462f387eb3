// What was left out of a document, so that the reader can say so.
import { z } from "zod";

/** Each has its words in `messages/<language>/problems.ts`. */
export const OMISSION_CODES = [
  "damaged",
  "locked",
  "scanned",
  "unsupported",
  "missing-pictures",
  "too-long",
] as const;

const MOST_NAMED = 100;
const LONGEST_NAME = 200;

/** `names` are the document's own, of chapters or files. `pages` count from 1. */
export type Omission = { code: (typeof OMISSION_CODES)[number]; names?: string[]; pages?: number[] };

const names = z
  .array(z.string().transform((name) => name.slice(0, LONGEST_NAME)))
  .transform((all) => [...new Set(all)].slice(0, MOST_NAMED));

/** Cuts a list down to what is worth keeping. */
export const omissionsSchema: z.ZodType<Omission[], Omission[]> = z
  .array(
    z.object({
      code: z.enum(OMISSION_CODES),
      names: names.optional(),
      pages: z.array(z.int().min(1)).max(100_000).optional(),
    }),
  )
  .max(MOST_NAMED);
