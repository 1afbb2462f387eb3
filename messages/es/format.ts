/** Thousands are set off by a space: a point or a comma there means decimals in some countries. */
export const number = (value: number, options?: Intl.NumberFormatOptions): string =>
  value.toLocaleString("es", options).replaceAll(".", "\u00a0");

export const plural = (value: number, one: string, many = `${one}s`): string => (value === 1 ? one : many);

/** "1 palabra", "2 palabras". Give `many` where more than a last "s" changes. */
export const count = (value: number, one: string, many?: string): string =>
  `${number(value)} ${plural(value, one, many)}`;

export const roughly = (value: number): string => number(value, { maximumSignificantDigits: 2 });
