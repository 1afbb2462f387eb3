import { type Embed, loadEmbedder } from "@/lib/inference/embeddings";
import { ModelError, modelsReady } from "@/lib/inference/model-files";
import { blend, cosine } from "@/lib/inference/vectors";
import type { Figure, PageText } from "@/lib/page/types";
import { termsOf } from "@/lib/vocabulary/search-terms";
import {
  promptsFor,
  rankWindows,
  type Summarise,
  type Summary,
  summariseWith,
  type Window,
} from "./candidates";
import { bestFirst, contentFigures, figureLabel } from "./figures";
import { type Classify, choose, loadForest } from "./forest";
import type { HubSummariser } from "./hub-summaries";
import { inShort } from "./in-short";
import { loadT5 } from "./t5";
import type { KeyTerm, PageDescription } from "./types";
import { windowsOf } from "./windows";

export const WINDOWS_READ = 10;
export const WINDOWS_SUMMARISED = 3;
const FIGURES_READ = 10;
const LONGEST_TITLE = 150;
/** A label less like the page than this is about something else. */
const LEAST_FIT = 0.2;
const LEAD_BONUS = 0.5;
/** For a key term: its weight's factor when a summary has it, and the least that its likeness to the page counts as. */
const IN_SUMMARY = 1.5;
const LEAST_LIKENESS = 0.1;

export type Models = { embed: Embed; summarise: Summarise; classify: Classify };
export type PageToDescribe = Pick<PageText, "title" | "prose" | "figures"> & { terms?: KeyTerm[] };

export type DescribeOptions = {
  modelsFolder: string;
  /** Writes the summaries in place of the local T5, which takes over whenever it fails. */
  hubSummariser?: HubSummariser;
  /** Summarise every window, as the paper does. For benchmarks. */
  everyWindow?: boolean;
};

const loaded = new Map<string, Promise<Models>>();

async function loadModels(folder: string): Promise<Models> {
  if (!(await modelsReady(folder)))
    throw new ModelError("models-missing", `The models are not in ${folder}.`);
  const summarise = summariseWith(await loadT5(folder));
  return { summarise, embed: await loadEmbedder(folder), classify: await loadForest() };
}

async function fittingFigures(figures: Figure[], meaning: Float32Array, embed: Embed): Promise<Figure[]> {
  const fits = [];
  for (const figure of contentFigures(figures).slice(0, FIGURES_READ)) {
    const label = figureLabel(figure);
    const fit = label ? cosine(await embed(label), meaning) : 0;
    if (fit >= LEAST_FIT) fits.push({ figure, fit });
  }
  return bestFirst(fits, LEAD_BONUS);
}

/** Counting words cannot tell a page's point from its favourite example. Its summaries and its meaning can. */
async function weighedAgain(
  terms: KeyTerm[],
  summaries: Summary[],
  meaning: Float32Array,
  embed: Embed,
): Promise<KeyTerm[]> {
  const said = summaries.map(({ text }) => termsOf(text));
  const weighed = [];
  for (const term of terms) {
    const isSaid = said.some((lemmas) => term.lemmas.every((lemma) => lemmas.includes(lemma)));
    const likeness = Math.max(LEAST_LIKENESS, cosine(await embed(term.text), meaning));
    weighed.push({ ...term, weight: term.weight * likeness * (isSaid ? IN_SUMMARY : 1) });
  }
  return weighed.sort((a, b) => b.weight - a.weight);
}

/** Only the best window speaks for the whole page. */
function shownSummary(summaries: Summary[], best: Window | undefined, title: string): string | null {
  const sentences = summaries
    .filter(({ window }) => window === best)
    .map(({ text, window }) => inShort(text, window.text, title));
  return sentences.findLast((sentence) => sentence !== null) ?? null;
}

export async function describeWith(
  { embed, summarise, classify }: Models,
  page: PageToDescribe,
  { hubSummariser, everyWindow }: Omit<DescribeOptions, "modelsFolder"> = {},
): Promise<PageDescription> {
  const texts = windowsOf(page.prose, everyWindow ? Infinity : WINDOWS_READ);
  // An untitled page has its first line for a title.
  const title = (page.title.trim() || (page.prose.trim().split("\n", 1)[0] as string)).slice(
    0,
    LONGEST_TITLE,
  );
  const windows = await rankWindows(texts, await embed(title), embed);
  const best = everyWindow ? windows : windows.slice(0, WINDOWS_SUMMARISED);

  const fromHub = await hubSummariser?.(best);
  const summaries = fromHub?.value ?? (await summarise(title, best));
  const prompts = await promptsFor(title, summaries, windows, embed);
  const verdicts = await classify(prompts.map(({ features }) => features));
  const judged = verdicts.map((verdict, at) => ({ ...(prompts[at] as (typeof prompts)[number]), verdict }));
  const chosen = choose(judged);
  const others = judged.filter((prompt) => prompt !== chosen).sort((a, b) => b.verdict.good - a.verdict.good);

  // A short prompt can mean several things. The best windows say which.
  const meaning = blend([chosen.vector, ...windows.slice(0, WINDOWS_SUMMARISED).map(({ vector }) => vector)]);
  return {
    prompt: chosen.text,
    candidates: [chosen, ...others].map(({ text, origin, verdict }) => ({
      text,
      origin,
      good: verdict.good,
    })),
    summary: shownSummary(summaries, best[0], title),
    figures: await fittingFigures(page.figures, meaning, embed),
    terms: await weighedAgain(page.terms ?? [], summaries, meaning, embed),
    problem: fromHub?.problem ?? null,
  };
}

/** Loads the models at its first call and keeps them. Rejects with a `ModelError` while they are not ready. */
export async function describePage(page: PageToDescribe, options: DescribeOptions): Promise<PageDescription> {
  const folder = options.modelsFolder;
  const models = loaded.get(folder) ?? loadModels(folder);
  loaded.set(folder, models);
  models.catch(() => loaded.delete(folder));
  return describeWith(await models, page, options);
}
