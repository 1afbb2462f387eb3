// Work that the server does by itself, in the background.
import type { Legible } from "@/lib/legible";
import { log } from "@/lib/log";
import { en } from "@/messages/en";

const CROWD_EVERY_MS = 10 * 60_000;

export async function downloadModels({ describer, settings }: Legible): Promise<void> {
  if (settings.LEGIBLE_OFFLINE) return;
  const failure = await describer.download((percent) => {
    if (percent % 10 === 0) log.info({ percent }, "Downloading the models that choose pictures");
  });
  if (failure)
    log.warn(
      { cause: failure.message },
      `${en.thumbnail.problems[failure.code]} ${en.thumbnail.advice[failure.code]}`,
    );
}

/** Returns the function that stops them. */
export function startChores(legible: Legible): () => void {
  const learnFromCrowd = (): Promise<void> =>
    legible.crowd.refresh().catch((error) => log.warn({ error }, "Word difficulty could not be updated"));
  const timer = setInterval(learnFromCrowd, CROWD_EVERY_MS).unref();
  legible.pipeline.warm();
  void learnFromCrowd();
  void downloadModels(legible);
  return () => clearInterval(timer);
}
