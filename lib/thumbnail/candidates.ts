import type { Embed } from "@/lib/inference/embeddings";
import { blend, cosine } from "@/lib/inference/vectors";
import { stemsOf } from "@/lib/text/words";
import { featuresOf } from "./features";
import { asPrompt } from "./prompt-text";
import type { Write } from "./t5";
import type { Candidate } from "./types";
import { lexRank } from "./windows";

/** As many as an article had in training. */
const WINDOWS_FOR_PAGE = 5;
/** What being first is worth to a window, in the units of similarity: an opening says what a page is about. */
const OPENING_BONUS = 0.25;

export type Window = { text: string; vector: Float32Array; lexRank: number };
export type Summary = { text: string; window: Window };

/** One-line summaries of some windows, which come best first. */
export type Summarise = (title: string, windows: Window[]) => Promise<Summary[]>;

export type Prompt = Omit<Candidate, "good"> & { vector: Float32Array; features: number[] };

/** The windows, the likeliest to give a good prompt first: near the title, central and early. */
export async function rankWindows(texts: string[], title: Float32Array, embed: Embed): Promise<Window[]> {
  const vectors: Float32Array[] = [];
  for (const text of texts) vectors.push(await embed(text));
  const ranks = lexRank(vectors);
  return vectors
    .map((vector, at) => ({
      window: { text: texts[at] as string, vector, lexRank: ranks[at] as number },
      promise: cosine(vector, title) + 0.5 * (ranks[at] as number) + OPENING_BONUS / (1 + at),
    }))
    .sort((a, b) => b.promise - a.promise)
    .map(({ window }) => window);
}

/** A headline for each window, as headlines make the best prompts, and a whole sentence for the best window. */
export function summariseWith(write: Write): Summarise {
  return async (title, windows) => {
    const requests = [
      ...windows.map((window) => ({
        window,
        text: `Write a title for this article: ${title}. ${window.text}`,
      })),
      ...windows
        .slice(0, 1)
        .map((window) => ({ window, text: `Write a caption for a picture of ${title}: ${window.text}` })),
    ];
    const answers = await write(requests.map(({ text }) => text));
    return requests.map(({ window }, at) => ({ window, text: answers[at] as string }));
  };
}

/** The title and each summary that adds something to it, with their features. `windows` come best first. */
export async function promptsFor(
  title: string,
  summaries: Summary[],
  windows: Window[],
  embed: Embed,
): Promise<Prompt[]> {
  const titleVector = await embed(title);
  const page =
    windows.length > 0 ? blend(windows.slice(0, WINDOWS_FOR_PAGE).map(({ vector }) => vector)) : titleVector;
  const prompt = (text: string, origin: Prompt["origin"], vector: Float32Array, lexRank: number): Prompt => {
    const cosines = {
      toTitle: cosine(vector, titleVector),
      toPage: cosine(vector, page),
      titleToPage: cosine(titleVector, page),
    };
    return { text, origin, vector, features: featuresOf(text, { ...cosines, lexRank }) };
  };
  // The title has no window. It gets the mean LexRank, which is 1.
  const prompts = [prompt(title, "title", titleVector, 1)];
  const gist = (text: string): string => [...stemsOf(text)].sort().join();
  for (const { text: summary, window } of summaries) {
    const text = asPrompt(summary, window.text, title);
    if (text === null || prompts.some((earlier) => gist(earlier.text) === gist(text))) continue;
    prompts.push(prompt(text, "summary", await embed(text), window.lexRank));
  }
  return prompts;
}
