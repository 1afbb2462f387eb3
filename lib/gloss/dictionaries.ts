// Opens the FreeDict files in a folder.
import { existsSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { openDictd, openTei } from "./freedict";
import { type Dictionary, type Translator, translatorFor } from "./translations";

export type DictionaryProblem = { file: string; reason: string };

type Dictionaries = {
  translators: ReadonlyMap<string, Translator>;
  problems: DictionaryProblem[];
};

export function openDictionaries(folder: string): Dictionaries {
  const found = new Map<string, Dictionary[]>();
  const problems: DictionaryProblem[] = [];
  const files = existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: "utf8" }).sort() : [];
  for (const file of files) {
    try {
      if (file.endsWith(".dict.dz") && !files.includes(file.replace(/dict\.dz$/, "index"))) {
        throw new Error("its .index file is missing");
      }
      if (!/\.(index|tei)$/.test(file)) continue;
      const code = /(?:^|-)eng-([a-z]{3})\./.exec(basename(file))?.[1];
      if (!code)
        throw new Error("its name does not say that it translates from English, as eng-spa.index does");
      const { language } = new Intl.Locale(code);
      const dictionary = (file.endsWith(".tei") ? openTei : openDictd)(join(folder, file));
      found.set(language, [...(found.get(language) ?? []), dictionary]);
    } catch (error) {
      problems.push({ file, reason: (error as Error).message });
    }
  }
  // A language's later dictionaries fill the gaps of its first.
  const merged =
    (dictionaries: Dictionary[]): Dictionary =>
    (word) =>
      dictionaries.map((dictionary) => dictionary(word)).find((translations) => translations.length > 0) ??
      [];
  const translators = new Map([...found].map(([language, all]) => [language, translatorFor(merged(all))]));
  return { translators, problems };
}
