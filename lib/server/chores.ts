// Work that a web process or a worker does by itself, in the background.
import type { Server } from "node:http";
import type { Legible } from "@/lib/features/legible";
import { hasSandbox } from "@/lib/features/operations";
import { log } from "@/lib/log";
import { en } from "@/messages/en";

const CROWD_EVERY_MS = 10 * 60_000;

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
  const learnFromCrowd = (): Promise<void> =>
    legible.operations
      .learnFromCrowd()
      .catch((error) => log.warn({ error }, "Word difficulty could not be updated"));
  const timer = site && setInterval(learnFromCrowd, CROWD_EVERY_MS).unref();
  legible.search.warm();
  if (site) void learnFromCrowd();
  // Every web process matches passages itself, as queries are never queued.
  void downloadModels(legible, !site || LEGIBLE_WEB_ANALYSES ? "all" : "answers");
  return () => {
    clearInterval(timer);
    metrics?.close();
  };
}
