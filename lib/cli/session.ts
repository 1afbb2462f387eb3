import { setTimeout as sleep } from "node:timers/promises";
import type { Learner } from "@/lib/features/accounts";
import { type Legible, openLegible } from "@/lib/features/legible";
import { isEmptyFolder, isInstalled } from "@/lib/features/operations/installation";
import { Refusal } from "@/lib/refusal";
import { readSettings } from "@/lib/settings";

/** No row has this id, so it is a learner with no answers. */
const COMMAND_LINE_LEARNER = "command-line";

/** Less than the ten seconds after which Docker kills a process. */
const SHUTDOWN_MS = 9000;

/** Stops cleanly at Ctrl-C or a request to end, so that no browser is left behind. */
export function onShutdown(stop: () => Promise<void>, exitCode: number): void {
  const exit = (): never => process.exit(exitCode);
  let stopping: Promise<unknown> | undefined;
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    // Under npm, one Ctrl-C arrives twice.
    process.on(signal, () => (stopping ??= Promise.race([stop(), sleep(SHUTDOWN_MS)]).finally(exit)));
  }
}

export async function withLegible(
  work: (legible: Legible, learner: Learner) => Promise<void>,
): Promise<void> {
  const legible = await openLegible(readSettings(process.env));
  onShutdown(legible.close, 130);
  try {
    await work(legible, await legible.accounts.load(COMMAND_LINE_LEARNER));
  } finally {
    await legible.close();
  }
}

export function warnIfNew(): void {
  const settings = readSettings(process.env);
  if (!isInstalled(settings)) console.error(`Legible: making a new database in ${settings.dataFolder}.`);
}

/** For a command that is of no use on a new database, as a mistyped data folder would give it. */
export function withInstallation(work: (legible: Legible) => Promise<void>): Promise<void> {
  const settings = readSettings(process.env);
  // An empty folder was made for the purpose.
  if (!isInstalled(settings) && !isEmptyFolder(settings.dataFolder)) {
    const advice = "Set LEGIBLE_DATA_DIR or DATABASE_URL as the server has it, or start Legible once first.";
    throw new Refusal("no-database", `There is no database in ${settings.dataFolder}. ${advice}`);
  }
  warnIfNew();
  return withLegible(work);
}
