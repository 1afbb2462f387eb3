import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { InflectedClass, Stem } from "@/lib/text/morphology";

/** Debian's `wordnet-base`. The npm package lacks the lists of irregular forms. */
const FOLDER = process.env.WNSEARCHDIR || "/usr/share/wordnet";
const FILES = { noun: "noun", verb: "verb", adj: "adjective", adv: "adverb" } as const;

export type Synset = {
  words: string[];
  of: InflectedClass | "adverb";
  definition: string;
  /** The meanings that WordNet links to this one by derivation or as its opposite. */
  related: Synset[];
};

function lines(file: string): string[] {
  return readFileSync(join(FOLDER, file), "utf8")
    .split("\n")
    .filter((line) => /^\S/.test(line));
}

/** The meanings of each word, in the case in which WordNet writes it. */
export function readSynsets(): Map<string, Synset[]> {
  const byWord = new Map<string, Synset[]>();
  const byId = new Map<string, Synset>();
  const links: [Synset, string][] = [];
  for (const [file, of] of Object.entries(FILES)) {
    for (const line of lines(`data.${file}`)) {
      const [head = "", gloss = ""] = line.split(" | ");
      const [offset, , letter, count = "", ...rest] = head.split(" ");
      const words = rest
        .slice(0, 2 * Number.parseInt(count, 16))
        .filter((_, index) => index % 2 === 0)
        .map((word) => word.replace(/\(.*/, ""));
      const synset: Synset = { words, of, definition: gloss.replace(/; ".*/, ""), related: [] };
      byId.set(`${offset} ${letter === "s" ? "a" : letter}`, synset);
      for (const [, id = ""] of head.matchAll(/ [+\\!<] (\d{8} \w)/g)) links.push([synset, id]);
      for (const word of words) byWord.set(word, [...(byWord.get(word) ?? []), synset]);
    }
  }
  for (const [synset, id] of links) synset.related.push(byId.get(id) as Synset);
  return byWord;
}

export function readIrregularForms(): Map<string, Stem[]> {
  const forms = new Map<string, Stem[]>();
  for (const file of ["noun", "verb", "adj"] as const) {
    for (const [form = "", ...stems] of lines(`${file}.exc`).map((line) => line.split(" "))) {
      forms.set(form, [...(forms.get(form) ?? []), ...stems.map((stem) => ({ stem, of: FILES[file] }))]);
    }
  }
  return forms;
}
