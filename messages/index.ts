import { en, type Messages } from "./en";
import { es } from "./es";
import { ja } from "./ja";
import { zh } from "./zh";

export type { Messages };

export const CATALOGUES = { en, es, ja, zh } satisfies Record<string, Messages>;
export type Locale = keyof typeof CATALOGUES;
export const LOCALES = Object.keys(CATALOGUES) as Locale[];
