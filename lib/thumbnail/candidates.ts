import type { Embed } from "./embeddings";
import { featuresOf } from "./features";
import type { Write } from "./t5";
import type { Candidate } from "./types";
import { dot } from "./vectors";
import { lexRank } from "./windows";
import { stemsOf } from "./words";

const LONGEST_PROMPT = 200;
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
      promise: dot(vector, title) + 0.5 * (ranks[at] as number) + OPENING_BONUS / (1 + at),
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

/** A summary's first sentence. One that does not name the subject gets the title in front. */
function asPrompt(title: string, summary: string): string {
  const line = (summary.split(/(?<=\p{Ll}{3}[.!?]) /u)[0] as string).replace(/[\s.,:;]$/, "");
  const said = stemsOf(line);
  const namesSubject = [...stemsOf(title)].every((stem) => said.has(stem));
  return (namesSubject ? line : `${title}: ${line}`).slice(0, LONGEST_PROMPT);
}

/** The title and each summary that adds something to it, with their features. */
export async function promptsFor(title: string, summaries: Summary[], embed: Embed): Promise<Prompt[]> {
  const titleVector = await embed(title);
  // The title has no window. It gets the mean LexRank, which is 1.
  const prompts: Prompt[] = [
    { text: title, origin: "title", vector: titleVector, features: featuresOf(title, 1, 1) },
  ];
  const gist = (text: string): string => [...stemsOf(text)].sort().join();
  for (const summary of summaries) {
    const text = asPrompt(title, summary.text);
    if (prompts.some((prompt) => gist(prompt.text) === gist(text))) continue;
    const vector = await embed(text);
    const features = featuresOf(text, dot(vector, titleVector), summary.window.lexRank);
    prompts.push({ text, origin: "summary", vector, features });
  }
  return prompts;
}
