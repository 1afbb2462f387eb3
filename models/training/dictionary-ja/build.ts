// Builds models/dictionary-ja from EJDict and WordNet: npx tsx models/training/dictionary-ja/build.ts
import { writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import type { Translation } from "@/lib/gloss/translations";
import { shippedPath } from "@/lib/paths";
import { alignSenses } from "./align";
import { readEjdict } from "./ejdict";

const fieldOf = ({ emphasis, senses = [], text }: Translation): string =>
  `${["-", "", "+"][emphasis + 1]}${senses.join()} ${text}`;

const entries = readEjdict();
alignSenses(entries);
const lines = [...entries].map(([headword, translations]) =>
  Buffer.from(`${[headword, ...translations.map(fieldOf)].join("\t")}\n`),
);
const packed = gzipSync(Buffer.concat(lines.sort(Buffer.compare)), { level: 9 });
writeFileSync(shippedPath("models", "dictionary-ja", "dictionary.tsv.gz"), packed);
console.log(`${lines.length} headwords, ${packed.length} bytes`);
