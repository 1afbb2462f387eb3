/** The part of a library file's address that outlasts the site's own: "/library/<source>/<file>". */
export const libraryPathOf = (url: string): string | undefined =>
  /^https?:\/\/[^?#]*?(\/library\/(?:[0-9a-f]{12}|samples)\/.*)/.exec(url)?.[1];
