// Has the encoder read each sentence once, and draws from its vectors the clues to a word's sense.
import { createHash } from "node:crypto";
import { LRUCache } from "lru-cache";
import type { Occurrence, WordInText } from "@/lib/text/occurrence";
import { lemmaOf } from "@/lib/vocabulary/lemma";
import { directionOf, SENSE_DIMENSIONS, type SentenceVectors, topicDirection, WORD } from "./sense-vectors";
import type { Clues } from "./senses";

/** The work counts as asked for `laterMs` from now, so that what is more urgent gets ahead of it. */
export type EncodeSentences = (sentences: string[], laterMs: number) => Promise<SentenceVectors[]>;

/** `subject` is a title or an opening. What is learnt of a text that has an `owner` is kept for them alone. */
export type TextAround = { subject?: string; owner?: string };

export type ClueFinder = {
  find(words: WordInText[], text: TextAround): Promise<Clues[]>;
  /** Reads sentences that may soon be asked about, after more urgent work. */
  readAhead(sentences: string[], text: TextAround): void;
};

/** About 10,000 sentences. */
const CACHE_BYTES = 48 * 2 ** 20;
/** About a screen. A long request takes turns with others, a batch at a time. */
const BATCH_CHARACTERS = 1500;
const BATCH_MS = 200;
const AHEAD_MS = 3000;
/** With this many sentences waiting, none is read ahead. */
const BUSY = 300;
/** The halves of "called the whole game off" are at most this many words apart. */
const PHRASE_REACH = 8;

const wordsOf = (sentence: string): RegExpExecArray[] => [...sentence.matchAll(WORD)];

/** Which of its sentence's words an occurrence is made of, the other half of a split phrase included. */
function ownWords({ lemma, sentence, start, end }: Occurrence): number[] {
  const words = wordsOf(sentence);
  const own = words.flatMap(({ 0: word, index }, at) =>
    index < end && index + word.length > start ? at : [],
  );
  const parts = lemma.split(" ");
  if (own.length >= parts.length) return own;
  const away = (at: number): number => Math.abs(at - (own[0] ?? 0));
  const near = [...words.keys()].filter((at) => away(at) <= PHRASE_REACH).sort((a, b) => away(a) - away(b));
  const others = parts.flatMap((part) => near.find((at) => lemmaOf(words[at]?.[0] ?? "") === part) ?? []);
  return [...new Set([...own, ...others])];
}

export function createClueFinder(encode: EncodeSentences): ClueFinder {
  const cache = new LRUCache<string, Promise<SentenceVectors>>({ maxSize: CACHE_BYTES });
  let waiting = 0;

  async function read(sentences: string[], owner = "", laterMs = 0): Promise<Map<string, SentenceVectors>> {
    const keyOf = (sentence: string): string =>
      createHash("sha1")
        .update(`${owner}\n${sentence.trim().replace(/\s+/g, " ")}`)
        .digest("base64");
    const found = new Map([...new Set(sentences)].map((sentence) => [sentence, cache.get(keyOf(sentence))]));

    const batches: string[][] = [];
    let room = 0;
    for (const [sentence, vectors] of found) {
      if (vectors) continue;
      if (room <= 0) {
        batches.push([]);
        room = BATCH_CHARACTERS;
      }
      room -= sentence.length;
      batches.at(-1)?.push(sentence);
    }
    for (const [turn, batch] of batches.entries()) {
      waiting += batch.length;
      const encoded = encode(batch, laterMs + turn * BATCH_MS).finally(() => (waiting -= batch.length));
      for (const [at, sentence] of batch.entries()) {
        // A copy, because each is a view that would keep its whole message in memory.
        const vectors = encoded.then((all) => (all[at] as SentenceVectors).slice());
        vectors.catch(() => cache.delete(keyOf(sentence)));
        cache.set(keyOf(sentence), vectors, { size: (wordsOf(sentence).length + 2) * SENSE_DIMENSIONS });
        found.set(sentence, vectors);
      }
    }
    const vectors = await Promise.all(found.values());
    return new Map([...found.keys()].map((sentence, at) => [sentence, vectors[at] as SentenceVectors]));
  }

  return {
    async find(words, { subject, owner }) {
      if (words.length === 0) return [];
      const uses = words.flatMap((word) => [word, ...(word.earlier ?? [])]);
      const vectors = await read(
        [...(subject ? [subject] : []), ...uses.map(({ sentence }) => sentence)],
        owner,
      );
      const vectorsOf = (sentence: string): SentenceVectors => vectors.get(sentence) as SentenceVectors;
      const direction = (use: Occurrence): Float32Array =>
        directionOf(vectorsOf(use.sentence), ownWords(use));
      return words.map((word) => ({
        word: direction(word),
        earlier: (word.earlier ?? []).filter(({ sentence }) => sentence !== word.sentence).map(direction),
        sentence: topicDirection(vectorsOf(word.sentence)),
        subject: topicDirection(vectorsOf(subject || word.sentence)),
      }));
    },
    readAhead(sentences, { owner }) {
      // The pool has logged the failure, and whoever needs these sentences will ask again.
      if (waiting < BUSY) read(sentences, owner, AHEAD_MS).catch(() => {});
    },
  };
}
