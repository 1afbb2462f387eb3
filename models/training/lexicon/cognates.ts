import type { Sources } from "./sources";

/** Endings that correspond across English, German, Spanish and French, and what stands for each group. */
const ENDINGS: readonly [RegExp, string][] = [
  [/(ly|mente)$/, "ment"],
  [/(tion|cion)$/, "tion"],
  [/(ty|dad|te|tat)$/, "t"],
  [/(ous|oso|eux|os)$/, "os"],
  [/(ical|ic|ico|ique|isch)$/, "ic"],
  [/(ive|ivo|if)$/, "iv"],
  [/(ary|ario|aire)$/, "ar"],
  [/(ory|orio|oire)$/, "or"],
  [/n(ce|cy|cia|z)$/, "nc"],
  [/(ize|izar|iser|isieren)$/, "is"],
  [/(ify|ificar|ifier|ifizieren)$/, "ific"],
  [/(ment|mento|miento)$/, "ment"],
  [/(eur|our)$/, "or"],
  [/(?<=.{4})(ate|ieren|ar|er|ir|ia|ie|io|y|[aeo])$/, ""],
];

/** A spelling that cognates share: "philosophy", "filosofia" and "Philosophie" all give "filosof". */
function skeleton(word: string): string {
  const ending = ENDINGS.find(([pattern]) => pattern.test(word));
  return (ending ? word.replace(...ending) : word)
    .replace(/^es(?=[cpt])/, "s")
    .replace(/ph/g, "f")
    .replace(/th/g, "t")
    .replace(/sch/g, "sh")
    .replace(/ch|qu|k|z/g, "c")
    .replace(/y/g, "i")
    .replace(/(.)\1/g, "$1");
}

/** Gives 1 for an English word that looks like a common word of the language, and otherwise 0. */
export function cognateFinder(zipf: Sources["zipf"], language: "de" | "es" | "fr"): (word: string) => number {
  // The lists also hold English that was only quoted, which is far rarer there than in English.
  const native = [...zipf[language]].filter(([word, value]) => value > (zipf.en.get(word) ?? 0) - 0.8);
  const skeletons = new Set(native.map(([word]) => skeleton(word)));
  // Short words match by chance.
  return (word) => Number(word.length > 4 && skeletons.has(skeleton(word)));
}
