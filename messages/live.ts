// The part of each catalogue that the browser needs. Keep it small: every language's is sent.
import { live as en } from "./en/live";
import { live as es } from "./es/live";
import { live as ja } from "./ja/live";
import { live as zh } from "./zh/live";

export type { LiveMessages } from "./en/live";

export const LIVE_CATALOGUES = { en, es, ja, zh };
