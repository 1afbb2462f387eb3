import { cosine } from "@/lib/inference/vectors";
import { splitSentences } from "@/lib/text/sentences";

const SENTENCES_A_WINDOW = 3;
const LONGEST_LINE = 4000;
const LONGEST_SENTENCE = 600;
const DAMPING = 0.85;

/** Brackets hold pronunciations, dates and references, which a small model would copy. */
function withoutBrackets(line: string): string {
  const innermost = / ?(\([^()]{0,300}\)|\[[^[\]]{0,300}\])(?!\p{L})/gu;
  return line.replace(/\s+/g, " ").replace(innermost, "").replace(innermost, "");
}

/** The page's sentences. Headings, labels and other fragments are left out. */
export function* sentencesOf(prose: string): Generator<string> {
  for (const line of prose.split("\n"))
    yield* splitSentences(withoutBrackets(line.slice(0, LONGEST_LINE))).filter(isSentence);
}

function isSentence(text: string): boolean {
  return text.length <= LONGEST_SENTENCE && text.split(" ").length >= 4 && /[.!?]["'”’]?$/.test(text);
}

/** The first `most` runs of three sentences. */
export function windowsOf(prose: string, most: number): string[] {
  const windows: string[][] = [];
  for (const sentence of sentencesOf(prose)) {
    const last = windows.at(-1);
    if (last && last.length < SENTENCES_A_WINDOW) last.push(sentence);
    else if (windows.length < most) windows.push([sentence]);
    else break;
  }
  return windows.map((sentences) => sentences.join(" "));
}

/** Continuous LexRank (Erkan and Radev), scaled to a mean of 1 so that long and short pages compare. */
export function lexRank(vectors: Float32Array[]): number[] {
  const shares = vectors.map((from) => {
    const likeness = vectors.map((to) => Math.max(cosine(from, to), 0));
    const total = likeness.reduce((sum, value) => sum + value, 0);
    return likeness.map((value) => value / total);
  });
  let ranks = vectors.map(() => 1);
  for (let round = 0; round < 30; round++) {
    ranks = ranks.map((_, to) =>
      ranks.reduce((sum, rank, from) => sum + DAMPING * rank * (shares[from]?.[to] as number), 1 - DAMPING),
    );
  }
  return ranks;
}
