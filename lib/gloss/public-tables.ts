// Translations from public data, ranked in advance. Their format is described in models/translations/README.md.
import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { shippedPath } from "@/lib/paths";
import { linesStartingWith } from "@/lib/text/sorted-lines";
import { BUILT_IN_LANGUAGES } from "./languages";
import { memo } from "./memo";

const tableOf = memo(BUILT_IN_LANGUAGES.length, (language) =>
  gunzipSync(readFileSync(shippedPath("models", "translations", `${language}.tsv.gz`))),
);

/** Best first. The key is a synset's id, or a word that WordNet lacks. */
export function publicTranslations(key: string, language: string): string[] {
  return linesStartingWith(tableOf(language), `${key}\t`).flatMap((line) => line.split("\t").slice(1));
}
