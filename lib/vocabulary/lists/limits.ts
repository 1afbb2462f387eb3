import { Refusal } from "@/lib/refusal";

export const MAX_LIST_MEGABYTES = 64;
export const MAX_UNPACKED_MEGABYTES = 128;
export const MAX_ROWS = 500_000;
export const MAX_LINE_LENGTH = 100_000;
export const MAX_CELLS = 20_000_000;

export const tooLarge = (message: string): Refusal => new Refusal("list-too-large", message, 413);
export const unreadable = (message: string): Refusal => new Refusal("list-unreadable", message);
