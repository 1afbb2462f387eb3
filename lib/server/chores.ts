// Work that a web process or a worker does by itself, in the background.
import type { Server } from "node:http";
import type { Legible } from "@/lib/features/legible";
import { hasSandbox } from "@/lib/features/operations";
import { log } from "@/lib/log";
import { en } from "@/messages/en";

const CROWD_EVERY_MS = 10 * 60_000;
const EXPIRY_EVERY_MS = 6 * 3_600_000;

/** Does the work now, and then again and again. */
function repeat(everyMs: number, work: () => Promise<void>, warning: string): NodeJS.Timeout {
  const once = (): void => void work().catch((error) => log.warn({ error }, warning));
  once();
  return setInterval(once, everyMs).unref();
}

async function downloadModels({ operations }: Legible, set: "answers" | "all"): Promise<void> {
  if (operations.settings.LEGIBLE_OFFLINE) return;
  const failure = await operations.downloadModels((percent) => {
    if (percent % 10 === 0) log.info({ percent }, "Downloading models");
  }, set);
  if (failure)
    log.warn(
      { cause: failure.message },
      `${en.thumbnail.problems[failure.code]} ${en.thumbnail.advice[failure.code]}`,
    );
}

/** Returns the function that stops them. A worker has no `site`. */
export async function startChores(legible: Legible, site?: Server): Promise<() => void> {
  const { LEGIBLE_METRICS_PORT: port, LEGIBLE_WEB_ANALYSES } = legible.operations.settings;
  if (!hasSandbox())
    log.warn("As root, Chromium renders strangers' pages with no sandbox. Run Legible as an ordinary user");
  const metrics = port ? await (await import("./metrics")).serveMetrics(legible, port, site) : undefined;
  if (site) legible.search.warm();
  else legible.operations.warmAnalyser();
  const timers = site && [
    repeat(CROWD_EVERY_MS, legible.operations.learnFromCrowd, "Word difficulty could not be updated"),
    repeat(
      EXPIRY_EVERY_MS,
      legible.accounts.removeExpired,
      "Expired guests and uploads could not be removed",
    ),
  ];
  // Every web process matches passages itself, as queries are never queued.
  void downloadModels(legible, !site || LEGIBLE_WEB_ANALYSES ? "all" : "answers");
  return () => {
    timers?.forEach(clearInterval);
    metrics?.close();
  };
}
