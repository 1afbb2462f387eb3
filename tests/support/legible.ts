import { openLegible } from "@/lib/legible";
import { readSettings } from "@/lib/settings";
import { viewsFor } from "@/lib/views";
import { type Env, testSettings } from "./app";

/** The whole of Legible but its site, in this process. */
export async function openTestLegible(env: Env = {}) {
  const legible = await openLegible(readSettings(await testSettings(env)));
  return { ...legible, views: (reader) => viewsFor(legible, reader) };
}
