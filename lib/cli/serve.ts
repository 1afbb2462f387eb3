import { browserCommand } from "@/lib/features/operations";
import { requireWritable } from "@/lib/features/operations/installation";
import { loadSaved } from "@/lib/features/operations/saved-settings";
import { log } from "@/lib/log";
import { serve } from "@/lib/server/serve";
import { readSettings } from "@/lib/settings";
import { en } from "@/messages/en";
import { onShutdown } from "./session";
import { offerSetup } from "./setup";

export async function serveSite({ dev = false }): Promise<void> {
  const given = readSettings(process.env);
  requireWritable(given);
  await offerSetup(given);
  await loadSaved();
  const { legible, stop } = await serve(readSettings(process.env), dev);
  onShutdown(stop, 0);
  if (!(await legible.operations.hasBrowser())) log.warn(`${en.results.noBrowser} ${await browserCommand()}`);
  process.stdout.write(`Legible is ready at ${legible.site}\n`);
}
