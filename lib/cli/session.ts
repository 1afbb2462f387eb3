import { type Legible, openLegible } from "@/lib/legible";
import { readSettings } from "@/lib/settings";

/** No row has this id, so it is a reader with no answers. */
export const COMMAND_LINE_READER = "command-line";

/** Stops cleanly at Ctrl-C or a request to end, so that no browser is left behind. */
export function onShutdown(stop: () => Promise<void>, exitCode: number): void {
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    process.once(signal, () => void stop().finally(() => process.exit(exitCode)));
  }
}

export async function withLegible(work: (legible: Legible) => Promise<void>): Promise<void> {
  const legible = await openLegible(readSettings(process.env));
  onShutdown(legible.close, 130);
  try {
    await work(legible);
  } finally {
    await legible.close();
  }
}
