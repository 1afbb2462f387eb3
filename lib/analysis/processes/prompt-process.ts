// The child process that holds the T5 and the embeddings. It only gets the time that ranking leaves.

import workerpool from "workerpool";
import { log } from "@/lib/log";
import { lowerPriority } from "@/lib/priority";
import type { Settings } from "@/lib/settings";
import { describePage, type PageToDescribe } from "@/lib/thumbnail/describe";
import { createHubSummariser, type HubSummariser } from "@/lib/thumbnail/hub-summaries";
import { serviceClient } from "@/lib/web/web";
import { en } from "@/messages/en";

let hubSummariser: HubSummariser | undefined;

const tasks = {
  describe(page: PageToDescribe, settings: Settings) {
    if (settings.HF_TOKEN && settings.LEGIBLE_HF_SUMMARIES) {
      hubSummariser ??= createHubSummariser({
        hfToken: settings.HF_TOKEN,
        fetch: serviceClient(settings).fetch,
        warn: (problem) =>
          log.warn({ problem }, `Hugging Face wrote no summaries. ${en.thumbnail.advice[problem]}`),
      });
    }
    return describePage(page, { modelsFolder: settings.modelsFolder, hubSummariser });
  },
};
export type PromptTasks = typeof tasks;

lowerPriority(0, 19);
workerpool.worker(tasks);
