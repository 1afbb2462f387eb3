import { en, type Messages } from "./en";
import { ja } from "./ja";

export type { Messages };

export const CATALOGUES = { en, ja } satisfies Record<string, Messages>;
export type Locale = keyof typeof CATALOGUES;
export const LOCALES = Object.keys(CATALOGUES) as Locale[];
