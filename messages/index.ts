import { en } from "./en";

export type Messages = typeof en;

export const CATALOGUES = { en } satisfies Record<string, Messages>;
export type Locale = keyof typeof CATALOGUES;
export const LOCALES = Object.keys(CATALOGUES) as Locale[];
