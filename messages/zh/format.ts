export const number = (value: number): string => value.toLocaleString("zh");

export const roughly = (value: number): string => value.toLocaleString("zh", { maximumSignificantDigits: 2 });
