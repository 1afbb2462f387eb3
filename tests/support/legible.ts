import { legibleOf } from "@/lib/features/legible";
import { openParts } from "@/lib/features/parts";
import { readSettings } from "@/lib/settings";
import { type Env, testSettings } from "./app";

/** The whole of Legible but its site, in this process: its features, and the parts under them. */
export async function openTestLegible(env: Env = {}) {
  const parts = await openParts(readSettings(await testSettings(env)), "command");
  return { ...parts, ...legibleOf(parts) };
}
