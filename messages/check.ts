// The browser needs these too, but only on "Check my page".
import type { Locale } from ".";
import { type CheckMessages, check as en } from "./en/check";
import { check as es } from "./es/check";
import { check as ja } from "./ja/check";
import { check as zh } from "./zh/check";

export type { CheckMessages };

export const CHECK_CATALOGUES: Record<Locale, CheckMessages> = { en, es, ja, zh };
