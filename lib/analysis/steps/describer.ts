// The models and services behind thumbnails.

import type { ModelProblem } from "@/lib/inference/download";
import { fetchModels, type ModelError, type ModelSet, modelsReady } from "@/lib/inference/model-files";
import { log } from "@/lib/log";
import type { Settings } from "@/lib/settings";
import type { PageToDescribe } from "@/lib/thumbnail/describe";
import type { Generated, Generator } from "@/lib/thumbnail/generator";
import type { PageDescription } from "@/lib/thumbnail/types";
import type { Client } from "@/lib/web/client";
import { en } from "@/messages/en";
import type { PictureProblem } from "../analysis";
import { createPool } from "../processes/pool";
import type { PromptTasks } from "../processes/prompt-process";
import { PROMPT_REPLIES } from "../processes/prompt-replies";

/** About a minute's work. Cards past this keep the picture they have until they are shown again. */
const MAX_WAITING = 100;

export type Describer = {
  describe(page: PageToDescribe, priority: number): Promise<PageDescription | PictureProblem>;
  generate(prompt: string): Promise<Generated>;
  /** Downloads the models that are missing. Resolves to what went wrong, if anything did. */
  download(onProgress: (percent: number) => void, set?: ModelSet): Promise<ModelError | null>;
  hold(isHeld: boolean): void;
  stop(): Promise<void>;
};

export function createDescriber(
  settings: Settings,
  services: Client,
  takeFromDailyCap: () => Promise<boolean>,
): Describer {
  const prompts = createPool<PromptTasks>({
    script: "prompt-process.js",
    replies: PROMPT_REPLIES,
    size: 1,
    timeoutMs: 120_000,
    heapMb: 512,
    youngMb: 1,
  });
  const folder = settings.modelsFolder;
  let whyNoModels: ModelProblem = "models-missing";
  let waiting = 0;
  let generator: Promise<Generator | null> | undefined;

  // Most installations generate nothing, and need not load Hugging Face's client.
  const loadGenerator = async (): Promise<Generator | null> =>
    (await import("@/lib/thumbnail/generator")).createGenerator({
      hfToken: settings.HF_TOKEN,
      hfModel: settings.LEGIBLE_HF_IMAGE_MODEL,
      hfProvider: settings.LEGIBLE_HF_PROVIDER,
      hfEndpoint: settings.LEGIBLE_HF_URL,
      imageUrl: settings.LEGIBLE_IMAGE_URL,
      fetch: services.fetch,
      takeFromDailyCap,
      warn: (problem) =>
        log.warn({ problem }, `${en.thumbnail.problems[problem]} ${en.thumbnail.advice[problem]}`),
    });

  return {
    async describe({ title, prose, figures, terms }, priority) {
      if (!(await modelsReady(folder, "pictures"))) return whyNoModels;
      if (waiting >= MAX_WAITING) return "models-busy";
      waiting++;
      return prompts
        .run("describe", [{ title, prose, figures, terms }, settings], priority)
        .catch(() => "models-failed" as const)
        .finally(() => waiting--);
    },
    async generate(prompt) {
      generator ??= loadGenerator();
      return ((await generator) as Generator).generate(prompt);
    },
    download: (onProgress, set) =>
      fetchModels(
        {
          folder,
          fetch: services.fetch,
          onProgress: ({ done, total }) => onProgress(Math.floor((100 * done) / total)),
        },
        set,
      ).then(
        () => null,
        (error: ModelError) => {
          whyNoModels = error.code;
          return error;
        },
      ),
    hold: prompts.hold,
    stop: prompts.stop,
  };
}
