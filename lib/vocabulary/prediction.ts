// The browser imports this file, so it must not import anything from Node.

export const isLikelyKnown = (probability: number): boolean => probability >= 0.5;

/** Rounded down, so that 98% is shown only to a learner who has it. */
export const percent = (share: number): number => Math.floor(share * 100 + 1e-6);
