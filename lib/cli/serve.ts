import { browserCommand } from "@/lib/features/operations";
import { log } from "@/lib/log";
import { serve } from "@/lib/server/serve";
import { readSettings } from "@/lib/settings";
import { en } from "@/messages/en";
import { onShutdown } from "./session";

export async function serveSite({ dev = false }): Promise<void> {
  const { legible, stop } = await serve(readSettings(process.env), dev);
  onShutdown(stop, 0);
  if (!(await legible.operations.hasBrowser())) log.warn(`${en.results.noBrowser} ${browserCommand()}`);
  process.stdout.write(`Legible is ready at ${legible.site}\n`);
}
