// The phrasal verbs and idioms that count as words. The format is described in models/phrases/README.md.
import { readFileSync } from "node:fs";
import { once } from "@/lib/once";
import { shippedPath } from "@/lib/paths";

/**
 * `split`: an object may follow, or stand after the verb ("call it off"). `alone`: it takes no object ("give in").
 * `verb`: only its first word changes. `fixed`: nothing changes. `closing`: fixed, and no noun follows ("in time").
 */
export type Use = "split" | "alone" | "verb" | "fixed" | "closing";

export type Phrase = { lemma: string; first: string; rest: string[]; use: Use; difficulty: number };

const list = once(() => {
  const byLemma = new Map<string, Phrase>();
  const byFirstWord = new Map<string, Phrase[]>();
  const lines = readFileSync(shippedPath("models", "phrases", "phrases.tsv"), "utf8")
    .trim()
    .split(/\r?\n/);
  for (const line of lines) {
    const [lemma = "", use, difficulty, forms] = line.split("\t");
    const [first = "", ...rest] = lemma.split(" ");
    const phrase = { lemma, first, rest, use: use as Use, difficulty: Number(difficulty) };
    byLemma.set(lemma, phrase);
    for (const form of [first, ...(forms ? forms.split(",") : [])])
      byFirstWord.set(form, [...(byFirstWord.get(form) ?? []), phrase]);
  }
  // "Fed up" is its own phrase before it is a form of "feed up".
  for (const [form, phrases] of byFirstWord)
    phrases.sort(
      (a, b) => b.rest.length - a.rest.length || Number(b.first === form) - Number(a.first === form),
    );
  return { byLemma, byFirstWord };
});

/** The phrases that may start with this word, as it is written in lower case. The longest come first. */
export const phrasesStarting = (word: string): readonly Phrase[] | undefined => list().byFirstWord.get(word);

const POSSESSIVE = /^(my|your|his|her|its|our|their|.+'s)$/;

/** Whether `words` go on, from `at`, as the phrase does after its first word. */
export const continuesAs = ({ rest }: Phrase, words: readonly string[], at: number): boolean =>
  rest.every((word, index) => {
    const written = words[at + index];
    return word === written || (word.endsWith("one's") && POSSESSIVE.test(written ?? ""));
  });

/** The listed phrase that a lower-case text is a form of: "called off", "made up her mind". */
export function phraseOf(text: string): Phrase | undefined {
  if (!text.includes(" ")) return undefined;
  const words = text.split(" ");
  return (
    list().byLemma.get(text) ??
    phrasesStarting(words[0] as string)?.find(
      (phrase) => phrase.rest.length === words.length - 1 && continuesAs(phrase, words, 1),
    )
  );
}
