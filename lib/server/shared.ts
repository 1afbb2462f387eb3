// What the server hands to the site. Next.js bundles the site by itself and may load a module more than once,
// so the one engine travels on the global object.
import type { Reader } from "@/lib/learners/learners";
import type { Legible } from "@/lib/legible";
import type { Views } from "@/lib/views";

export type Served = Legible & { views(reader: Reader): Views; basePath: string };

const SLOT = Symbol.for("legible");
const slots = globalThis as { [SLOT]?: Served };

export function share(served: Served): void {
  slots[SLOT] = served;
}

export function legible(): Served {
  const served = slots[SLOT];
  if (!served) throw new Error("The site must be started by the legible command.");
  return served;
}

export const GUEST_COOKIE = "legible.guest";
export const SESSION_COOKIE = "legible.session";
/** Request headers that the server sets, whatever the client sent. */
export const GUEST_HEADER = "x-legible-guest";
export const ADDRESS_HEADER = "x-legible-address";
