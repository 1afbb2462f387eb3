// The captions data set, run through the same steps as a page.
import { type Prompt, promptsFor, rankWindows, summariseWith, type Window } from "@/lib/thumbnail/candidates";
import { type Models, WINDOWS_READ, WINDOWS_SUMMARISED } from "@/lib/thumbnail/describe";
import { loadEmbedder } from "@/lib/thumbnail/embeddings";
import { loadT5 } from "@/lib/thumbnail/t5";
import { dot } from "@/lib/thumbnail/vectors";
import { windowsOf } from "@/lib/thumbnail/windows";
import { readDataset } from "../datasets";
import { cached, hubModelsFolder } from "./hub-models";

export type Article = {
  title: string;
  sentences: string[];
  caption: string;
  split: "train" | "dev" | "test";
};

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

/** An article's ranked windows, and its prompts with how close each is to the caption. The title is first. */
export async function promptsOf(
  { title, sentences, caption }: Article,
  { embed, summarise }: HubModels,
): Promise<{ windows: Window[]; prompts: (Prompt & { closeness: number })[] }> {
  const windows = await rankWindows(windowsOf(sentences.join("\n"), WINDOWS_READ), await embed(title), embed);
  const prompts = await promptsFor(
    title,
    await summarise(title, windows.slice(0, WINDOWS_SUMMARISED)),
    embed,
  );
  const target = await embed(caption);
  return {
    windows,
    prompts: prompts.map((prompt) => ({ ...prompt, closeness: dot(prompt.vector, target) })),
  };
}
