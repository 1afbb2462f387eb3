// The browser imports this file, so it must not import anything from Node.

/** What the reader shows: a web address, or `document:<id>`. */
export type Target = string;

export const DOCUMENT_PREFIX = "document:";
export const MAX_DOCUMENTS = 200;
export const MAX_DOCUMENT_CHARACTERS = 8_000_000;
/** Of all the files that one learner keeps for their pictures. Each counts in whole megabytes. */
export const MAX_FILES_MB = 500;

export const documentTarget = (id: string): Target => DOCUMENT_PREFIX + id;

export const documentIdOf = (target: Target): string | null =>
  target.startsWith(DOCUMENT_PREFIX) ? target.slice(DOCUMENT_PREFIX.length) : null;

/** `vocabulary` previews the text as a typical learner of that size sees it. `passage` is where to open it. */
type PathOptions = { part?: number; vocabulary?: number; passage?: string };

export function readerQuery(target: Target, { part, vocabulary }: PathOptions): string {
  const document = documentIdOf(target);
  const params = new URLSearchParams({
    ...(document ? { document } : { url: target }),
    ...(part && { part: String(part) }),
    ...(vocabulary && { vocabulary: String(vocabulary) }),
  });
  return `${params}`;
}

export function readerPath(
  target: Target,
  { passage, vocabulary, part = passage ? 1 : undefined }: PathOptions = {},
): string {
  return `/read?${readerQuery(target, { part, vocabulary })}${passage ? `#${new URLSearchParams({ passage })}` : ""}`;
}
