import { Refusal } from "@/lib/refusal";
import type { Messages } from "@/messages";

export const MAX_LIST_MEGABYTES = 64;
export const MAX_UNPACKED_MEGABYTES = 128;
export const MAX_ROWS = 500_000;
export const MAX_LINE_LENGTH = 100_000;
/** Folding can make a lemma longer than the word that was written. */
export const MAX_LEMMA_LENGTH = 600;
export const MAX_TABLES = 100;
export const MAX_CELLS = 20_000_000;

type Wording = (messages: Messages["wordLists"]) => string;

export const refusal = (code: string, wording: Wording, status = 400): Refusal =>
  new Refusal(code, (t) => wording(t.wordLists), status);
export const tooLarge = (wording: Wording): Refusal => refusal("list-too-large", wording, 413);
export const unreadable = (wording: Wording): Refusal => refusal("list-unreadable", wording);
