// What the server and the operator's commands need, besides what learners do.

import type { Queue } from "@/lib/analysis/queue";
import type { Describer } from "@/lib/analysis/steps/describer";
import type { Parts } from "@/lib/features/parts";
import type { Settings } from "@/lib/settings";
import type { Limiters } from "@/lib/store/limiters";

export { hasSandbox } from "@/lib/web/browser";
export { browserCommand } from "@/lib/web/browser-advice";

export type Operations = {
  settings: Settings;
  /** Limits on learners, which a setting can turn off. */
  limiters: Limiters;
  queue: Pick<Queue, "size" | "counts">;
  hasBrowser(): Promise<boolean>;
  /** False while PostgreSQL is known to be away. */
  isDatabaseUp(): boolean;
  /** Rejects when the database does not answer. */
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
    isDatabaseUp: () => store.postgres?.notices.isConnected() ?? true,
    async health() {
      await store.db.setting.count();
      return { browser: await analyser.hasBrowser() };
    },
    learnFromCrowd: crowd.refresh,
    downloadModels: describer.download,
  };
}
