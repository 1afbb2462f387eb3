import { setTimeout as sleep } from "node:timers/promises";
import { commandLine, isUnderNpm } from "@/lib/command-line";
import type { Learner } from "@/lib/features/accounts";
import { type Legible, openLegible } from "@/lib/features/legible";
import {
  isInstalled,
  isMistyped,
  isPrepared,
  requireWritable,
  temporaryFolder,
} from "@/lib/features/operations/installation";
import { once } from "@/lib/once";
import { Refusal } from "@/lib/refusal";
import { readSettings, type Settings } from "@/lib/settings";

/** No row has this id, so it is a learner with no answers. */
const COMMAND_LINE_LEARNER = "command-line";

/** Less than the ten seconds after which Docker kills a process. */
const SHUTDOWN_MS = 9000;

/** Stops cleanly at Ctrl-C or a request to end, so that no browser is left behind. */
export function onShutdown(stop: () => Promise<void>, exitCode: number): void {
  const exit = (): never => process.exit(exitCode);
  let stopping: Promise<unknown> | undefined;
  // Under npm, one Ctrl-C arrives twice.
  const shutDown = (): unknown => (stopping ??= Promise.race([stop(), sleep(SHUTDOWN_MS)]).finally(exit));
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, shutDown);
  // npm passes a signal to its shell, and Debian's shell dies without passing it on.
  const parent = process.ppid;
  if (isUnderNpm()) setInterval(() => process.ppid !== parent && shutDown(), 1000).unref();
}

/** A data folder that was named and is not there is never made. The work is done in a temporary one. */
export async function withLegible(
  work: (legible: Legible, learner: Learner) => Promise<void>,
): Promise<void> {
  const given = readSettings(process.env);
  const temporary = isMistyped(given) ? await temporaryFolder(given) : null;
  if (!temporary) requireWritable(given);
  else console.error(`Legible: there is no data folder at ${given.dataFolder}. Going on without one.`);
  const opening = openLegible(temporary?.settings ?? given);
  const close = once(() => opening.then((legible) => legible.close()).finally(temporary?.remove));
  onShutdown(close, 130);
  try {
    const legible = await opening;
    await work(legible, await legible.accounts.load(COMMAND_LINE_LEARNER));
  } finally {
    await close();
  }
}

function noDatabase({ dataFolder }: Settings): Refusal {
  const advice = `Set LEGIBLE_DATA_DIR or DATABASE_URL as the server has it. For a new installation, start Legible once or run: ${commandLine("setup")}`;
  return new Refusal("no-database", `There is no database in ${dataFolder}, and nothing was made. ${advice}`);
}

/** For a command that stores something: it may make the database, but not in a folder that was named and is missing. */
export function warnIfNew(): void {
  const settings = readSettings(process.env);
  if (isInstalled(settings)) return;
  if (isMistyped(settings)) throw noDatabase(settings);
  console.error(`Legible: making a new database in ${settings.dataFolder}.`);
}

/** For a command that is of no use on a new database, as a mistyped data folder would give it. */
export function withInstallation(work: (legible: Legible) => Promise<void>): Promise<void> {
  const settings = readSettings(process.env);
  if (!isInstalled(settings) && !isPrepared(settings.dataFolder)) throw noDatabase(settings);
  warnIfNew();
  return withLegible(work);
}
