// The browser needs these too, but only in the reader.
import type { Locale } from ".";
import { type EndingMessages, ending as en } from "./en/ending";
import { ending as es } from "./es/ending";
import { ending as ja } from "./ja/ending";
import { ending as zh } from "./zh/ending";

export type { EndingMessages };

export const ENDING_CATALOGUES: Record<Locale, EndingMessages> = { en, es, ja, zh };
