// The languages that glosses are built in for.

/** In the order of the written table's columns. */
export const WRITTEN_LANGUAGES = "ja zh es pt fr de it id th ar ko vi".split(" ");

/** The others have public data alone. */
export const BUILT_IN_LANGUAGES = [...WRITTEN_LANGUAGES, ..."ca fi nl pl ro ru sv".split(" ")];

/** "pt" for "pt-BR" and "zh" for "zh_CN". */
export const languageOfTag = (tag: string): string => tag.replace(/[-_].*/s, "").toLowerCase();
