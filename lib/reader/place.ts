// The browser imports this file, so it must not import anything from Node.

/** A word in its sentence. `start` and `end` are offsets into `sentence`. */
export type Occurrence = { lemma: string; sentence: string; start: number; end: number };

/** A sentence is cut this far from its word. */
export const REACH = 200;
export const MAX_GLOSSES_AT_ONCE = 500;

export function occurrenceIn(text: string, { lemma, start, end }: Omit<Occurrence, "sentence">): Occurrence {
  const before = text.slice(Math.max(0, start - REACH), start).replace(/^.*([.!?]["”’)]*\s+|\n)/s, "");
  const after = text.slice(end, end + REACH).replace(/(?<=[.!?]["”’)]*)\s.*|\n.*/s, "");
  const word = text.slice(start, end);
  return { lemma, sentence: before + word + after, start: before.length, end: before.length + word.length };
}
