// What the server and the operator's commands need, besides what learners do.

import type { Queue } from "@/lib/analysis/queue";
import type { Describer } from "@/lib/analysis/steps/describer";
import type { Parts } from "@/lib/features/parts";
import { Refusal } from "@/lib/refusal";
import type { Settings } from "@/lib/settings";
import type { Limiters } from "@/lib/store/limiters";
import { isWritable, tryWriting } from "./installation";

export { hasSandbox } from "@/lib/web/browser";
export { browserCommand } from "@/lib/web/browser-advice";

export type Operations = {
  settings: Settings;
  /** Limits on learners, which a setting can turn off. */
  limiters: Limiters;
  queue: Pick<Queue, "size" | "counts">;
  hasBrowser(): Promise<boolean>;
  /** Gets ready to analyse pages, which is all that a worker does. */
  warmAnalyser(): void;
  /** False while PostgreSQL is known to be away. */
  isDatabaseUp(): boolean;
  /** Rejects when the database does not answer, or nothing could be stored. */
  health(): Promise<{ browser: boolean }>;
  learnFromCrowd(): Promise<void>;
  downloadModels: Describer["download"];
};

export function createOperations({
  store,
  analyser,
  crowd,
  describer,
  settings,
  limiters,
  queue,
}: Parts): Operations {
  return {
    settings,
    limiters,
    queue,
    hasBrowser: analyser.hasBrowser,
    warmAnalyser: analyser.warm,
    isDatabaseUp: () => store.postgres?.notices.isConnected() ?? true,
    async health() {
      const { DATABASE_URL, LEGIBLE_S3_URL, dataFolder, cacheFolder } = settings;
      const folders = [!DATABASE_URL && dataFolder, !LEGIBLE_S3_URL && cacheFolder];
      // Anybody may ask, so the folder is not named.
      if (folders.some((folder) => folder && !isWritable(folder)))
        throw new Refusal("read-only", "The data folder or the cache is read-only. Run: legible doctor", 503);
      await tryWriting(store.db);
      return { browser: await analyser.hasBrowser() };
    },
    learnFromCrowd: crowd.refresh,
    downloadModels: describer.download,
  };
}
