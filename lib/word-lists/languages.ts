// Cells that name a language, as translators' apps write them in their user's own language.
import { once } from "@/lib/once";
import { plainSpelling } from "@/lib/vocabulary/spelling";

const CODES =
  "ar bg bn ca cs da de el en es et fa fi fr he hi hr hu id it ja kk ko lt lv ms nl no pl pt ro ru sk sl sr sv ta th tr uk ur uz vi zh".split(
    " ",
  );

const codesByName = once(() => {
  const names = CODES.flatMap((locale) => {
    const inLocale = new Intl.DisplayNames(locale, { type: "language" });
    return CODES.map((code) => [plainSpelling(inLocale.of(code) ?? code), code] as const);
  });
  return new Map([...names, ...CODES.map((code) => [code, code] as const)]);
});

/** "Chinese (Simplified)", "zh-CN" and "中国語" give "zh". */
export const languageNamed = (cell: string): string | undefined =>
  codesByName().get(
    plainSpelling(cell.slice(0, 60))
      .replace(/\(.*|(?<=^[a-z]{2})[-_]\w+$/, "")
      .trim(),
  );

/** "en", "en-GB", "English", "Inglés", "英語" and so on. A row that names no language passes too. */
export const namesEnglish = (language: string): boolean =>
  /^$|^en(?![a-z])|^eng|english|^[ia]ngl|^ing[gi]|^англ|^英|^영어/.test(plainSpelling(language).trim()) ||
  languageNamed(language) === "en";
