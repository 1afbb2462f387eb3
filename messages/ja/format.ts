export const number = (value: number): string => value.toLocaleString("ja");

export const roughly = (value: number): string => value.toLocaleString("ja", { maximumSignificantDigits: 2 });
