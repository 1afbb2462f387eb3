// What the page, the API and the command line may say about an import.
import { z } from "zod";
import { ENCODINGS, type ListChoices } from "@/lib/word-lists/choices";
import type { WordStatus } from "@/lib/word-lists/types";
import { WORD_STATUSES } from "../statuses";

/** `unstated` is the status of the words for which the file gives none. */
export type ImportOptions = ListChoices & {
  unstated: WordStatus;
  replaceNotes?: boolean;
  keepStatuses?: boolean;
};

const flag = z.union([z.boolean(), z.stringbool()], { error: "must be 1 or 0" }).optional();
const columns = z.array(z.string().min(1).max(200)).max(1000).optional();

export const importOptions: z.ZodType<ImportOptions> = z.object({
  unstated: z.enum(WORD_STATUSES).default("unknown"),
  encoding: z
    .string()
    .toLowerCase()
    .pipe(z.enum(ENCODINGS, { error: `must be one of ${ENCODINGS.join(", ")}` }))
    .optional(),
  column: columns,
  noteColumn: columns,
  force: flag,
  replaceNotes: flag,
  keepStatuses: flag,
});
