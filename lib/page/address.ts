/** The absolute http(s) address that `reference` names, if it names one. */
export function webAddress(reference: string | undefined, base?: string): URL | null {
  const url = reference?.trim() ? URL.parse(reference, base) : null;
  return url?.protocol === "http:" || url?.protocol === "https:" ? url : null;
}

/** A picture that comes with its document: in the address itself, or as `embedded:` and its name inside the file. */
export function isOwnPicture(src: string): boolean {
  return /^(?:data:image\/|embedded:)/i.test(src);
}
