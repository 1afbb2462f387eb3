// What the server hands to the site. Next.js bundles the site by itself and may load a module more than once,
// so the one engine travels on the global object.
import type { Legible } from "./legible";

const SLOT = Symbol.for("legible");
const slots = globalThis as { [SLOT]?: Legible };

export function handToSite(legible: Legible): void {
  slots[SLOT] = legible;
}

export function runningLegible(): Legible {
  const legible = slots[SLOT];
  if (!legible) throw new Error("The site must be started by the legible command.");
  return legible;
}

export const GUEST_COOKIE = "legible.guest";
export const SESSION_COOKIE = "legible.session";
/** Request headers that the server sets, whatever the client sent. */
export const GUEST_HEADER = "x-legible-guest";
export const ADDRESS_HEADER = "x-legible-address";
/** The path and query that were asked for, after the base path. */
export const PATH_HEADER = "x-legible-path";
