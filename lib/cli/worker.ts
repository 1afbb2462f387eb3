import { findChromium } from "@/bin/find-chromium.mjs";
import { openLegible } from "@/lib/features/legible";
import { browserCommand } from "@/lib/features/operations";
import { Refusal } from "@/lib/refusal";
import { startChores } from "@/lib/server/chores";
import { readSettings } from "@/lib/settings";
import { onShutdown } from "./session";

export async function work(): Promise<void> {
  const settings = readSettings(process.env);
  if (!settings.DATABASE_URL) {
    throw new Refusal(
      "bad-setting",
      "A worker needs DATABASE_URL, the PostgreSQL that the web processes use.",
    );
  }
  // It would spoil its share of every search, which the other workers could have done.
  if (!(await findChromium()))
    throw new Refusal("no-browser", `A worker needs a browser:\n  ${await browserCommand()}`);
  const legible = await openLegible(settings, "worker");
  const stopChores = await startChores(legible);
  onShutdown(() => {
    stopChores();
    return legible.close();
  }, 0);
  console.log("Legible worker is ready");
}
