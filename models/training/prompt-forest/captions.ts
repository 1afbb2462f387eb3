// The captions data set, run through the same steps as a page.

import { loadEmbedder } from "@/lib/inference/embeddings";
import { cosine } from "@/lib/inference/vectors";
import { type Prompt, promptsFor, rankWindows, summariseWith, type Window } from "@/lib/thumbnail/candidates";
import { type Models, WINDOWS_READ, WINDOWS_SUMMARISED } from "@/lib/thumbnail/describe";
import type { PromptClass } from "@/lib/thumbnail/forest";
import { loadT5 } from "@/lib/thumbnail/t5";
import { windowsOf } from "@/lib/thumbnail/windows";
import { readDataset } from "../datasets";
import { cached, hubModelsFolder } from "./hub-models";

export type Article = {
  title: string;
  sentences: string[];
  caption: string;
  split: "train" | "dev" | "test";
};

const MARGIN = 0.02;

type HubModels = Omit<Models, "classify">;

export function readArticles(): Article[] {
  const lines = readDataset("captions/captions.jsonl.gz").trim().split("\n");
  return lines.map((line) => JSON.parse(line));
}

export async function cachedHubModels(): Promise<HubModels> {
  const folder = await hubModelsFolder();
  return {
    embed: cached("embeddings", await loadEmbedder(folder)),
    summarise: summariseWith(cached("summaries", await loadT5(folder))),
  };
}

/** A prompt is good when it is clearly closer to the caption than the title is, and bad when clearly farther. */
function labelFor(gain: number): PromptClass {
  return gain > MARGIN ? "good" : gain < -MARGIN ? "bad" : "neutral";
}

/** An article's ranked windows, and its prompts with their labels. */
export async function promptsOf(
  { title, sentences, caption }: Article,
  { embed, summarise }: HubModels,
): Promise<{ windows: Window[]; prompts: (Prompt & { label: PromptClass })[] }> {
  const [titleVector, target] = [await embed(title), await embed(caption)];
  const windows = await rankWindows(windowsOf(sentences.join("\n"), WINDOWS_READ), titleVector, embed);
  const summaries = await summarise(title, windows.slice(0, WINDOWS_SUMMARISED));
  const prompts = (await promptsFor(title, summaries, windows, embed)).map((prompt) => ({
    ...prompt,
    label: labelFor(cosine(prompt.vector, target) - cosine(titleVector, target)),
  }));
  return { windows, prompts };
}
