// The browser imports this file, so it must not import anything from Node.

/** A text can be read without help when this share of its words is known. */
export const ENOUGH_COVERAGE = 0.98;

export const isLikelyKnown = (probability: number): boolean => probability >= 0.5;

/** Rounded down, so that 98% is shown only to a learner who has it. */
export const percent = (share: number): number => Math.floor(share * 100 + 1e-6);

const WORDS_PER_MINUTE = 140;

export const minutesToRead = (words: number): number => Math.ceil(words / WORDS_PER_MINUTE);
