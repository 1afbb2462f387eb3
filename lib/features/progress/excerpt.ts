import type { Occurrence } from "@/lib/text/occurrence";

/** About five lines on a phone, which leaves room for a meaning and its buttons. */
const LONGEST = 160;

/** A long sentence is cut down to the whole words around its word. */
export function excerptOf({ lemma, sentence, start, end }: Occurrence): Occurrence {
  if (sentence.length <= LONGEST) return { lemma, sentence, start, end };
  const room = Math.max(0, LONGEST - (end - start));
  const from = Math.max(0, start - Math.max(Math.floor(room / 2), room - (sentence.length - end)));
  const to = end + room - (start - from);
  const before = from > 0 ? sentence.slice(from, start).replace(/^\S*\s?/, "… ") : sentence.slice(0, start);
  const after = to < sentence.length ? sentence.slice(end, to).replace(/\s?\S*$/, " …") : sentence.slice(end);
  return {
    lemma,
    sentence: before + sentence.slice(start, end) + after,
    start: before.length,
    end: before.length + end - start,
  };
}
