import { z } from "zod";
import { vocabularySizeSchema } from "@/lib/input";
import { LOCALES } from "@/messages";
import { GLOSS_MODES, SPEECH_RATES, TYPE_SIZES } from "./reader-options";
import { SITE_RULES } from "./site-rules";

const MAX_SITE_RULES = 2000;

export const languageCode = z.string().regex(/^[a-z]{2,3}([-_]\w{2,8}){0,2}$/i, "must be a code such as ja");
const weight = z.number().min(0).max(2).default(1);

const readerOptions = {
  typeSize: z.literal(TYPE_SIZES).default(100),
  glosses: z.enum(GLOSS_MODES).default("above"),
  speechRate: z.literal(SPEECH_RATES).default(0.9),
  hintsSeen: z.boolean().default(false),
};
export const readerOptionsSchema = z.object(readerOptions);
export type ReaderOptions = z.infer<typeof readerOptionsSchema>;

export const preferencesSchema = z.object({
  /** The vocabulary size that the learner picked. Their answers refine it. */
  pickedSize: vocabularySizeSchema.nullable().default(null),
  firstLanguage: languageCode.nullable().default(null),
  /** Null follows the first language, or else the site's, where there is a dictionary for it. */
  glossLanguage: languageCode.nullable().default(null),
  /** Null follows the browser. */
  locale: z.enum(LOCALES).nullable().default(null),
  placementSeen: z.boolean().default(false),
  keepHistory: z.boolean().default(true),
  ...readerOptions,
  wordsWeight: weight,
  looksWeight: weight,
  sites: z
    .array(
      z.object({
        host: z.string().regex(/^[\w.:[\]-]{1,260}$/, "must be a site's name"),
        rule: z.enum(SITE_RULES),
      }),
    )
    .max(MAX_SITE_RULES)
    .default([]),
});

export type Preferences = z.infer<typeof preferencesSchema>;

export const readPreferences = (stored = "{}"): Preferences => preferencesSchema.parse(JSON.parse(stored));
