// The part of each catalogue that the browser needs. Keep it small: every language's is sent.
import { live as en } from "./en/live";
import { live as ja } from "./ja/live";

export type { LiveMessages } from "./en/live";

export const LIVE_CATALOGUES = { en, ja };
