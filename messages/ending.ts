// The browser needs these too, but only in the reader.
import type { Locale } from ".";
import { type EndingMessages, ending as en } from "./en/ending";
import { ending as ja } from "./ja/ending";

export type { EndingMessages };

export const ENDING_CATALOGUES: Record<Locale, EndingMessages> = { en, ja };
