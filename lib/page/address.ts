/** The absolute http(s) address that `reference` names, if it names one. */
export function webAddress(reference: string | undefined, base?: string): URL | null {
  const url = reference?.trim() ? URL.parse(reference, base) : null;
  return url?.protocol === "http:" || url?.protocol === "https:" ? url : null;
}
