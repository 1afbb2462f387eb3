// The browser imports this file, so it must not import anything from Node.

/** What the reader shows: a web address, the learner's own `document:<id>`, or somebody's text by its `link:<key>`. */
export type Target = string;

export const DOCUMENT_PREFIX = "document:";
const LINK_PREFIX = "link:";
export const MAX_DOCUMENTS = 200;
export const MAX_DOCUMENT_CHARACTERS = 8_000_000;
/** Of all the files that one learner keeps for their pictures. Each counts in whole megabytes. */
export const MAX_FILES_MB = 500;

export const documentTarget = (id: string): Target => DOCUMENT_PREFIX + id;

export const documentIdOf = (target: Target): string | null =>
  target.startsWith(DOCUMENT_PREFIX) ? target.slice(DOCUMENT_PREFIX.length) : null;

export const linkTarget = (key: string): Target => LINK_PREFIX + key;

export const linkKeyOf = (target: Target): string | null =>
  target.startsWith(LINK_PREFIX) ? target.slice(LINK_PREFIX.length) : null;

/** Empty for a text that is not on the web, and so is private. */
export const urlOf = (target: Target): string => (documentIdOf(target) || linkKeyOf(target) ? "" : target);

/**
 * `vocabulary` previews the text as a typical learner of that size sees it. `passage` is where to open it.
 * `isShort` asks for its key passages alone.
 */
type PathOptions = { part?: number; vocabulary?: number; passage?: string; isShort?: boolean };

export function readerQuery(target: Target, { part, vocabulary, isShort }: PathOptions): string {
  const [document, link] = [documentIdOf(target), linkKeyOf(target)];
  const params = new URLSearchParams({
    ...(document ? { document } : link ? { link } : { url: target }),
    ...(part && { part: String(part) }),
    ...(vocabulary && { vocabulary: String(vocabulary) }),
    ...(isShort && { short: "1" }),
  });
  return `${params}`;
}

export function readerPath(
  target: Target,
  { passage, part = passage ? 1 : undefined, ...others }: PathOptions = {},
): string {
  return `/read?${readerQuery(target, { part, ...others })}${passage ? `#${new URLSearchParams({ passage })}` : ""}`;
}
