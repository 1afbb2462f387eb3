export const number = (value: number): string => value.toLocaleString("en");

/** "1 word", "2 words". */
export const count = (value: number, noun: string): string =>
  `${number(value)} ${noun}${value === 1 ? "" : "s"}`;

/** An estimate is never good to more than two figures. */
export const roughly = (value: number): string => value.toLocaleString("en", { maximumSignificantDigits: 2 });
