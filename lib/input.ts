// Checks what comes from outside. The browser never imports this.

import { z } from "zod";
import { MAX_TEXT_CHARACTERS, MAX_VOCABULARY, MIN_VOCABULARY } from "./limits";
import { Refusal } from "./refusal";
import { MAX_URL_LENGTH, webUrl } from "./url";

/** The value in the schema's shape, or a refusal that names the first field at fault. */
export function checked<Shape>(schema: z.ZodType<Shape>, value: unknown): Shape {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  const { path = [], message = "" } = parsed.error.issues[0] ?? {};
  throw new Refusal("bad-request", (t) => t.errors.badValue(path.join(".") || "request", message));
}

export function wholeNumber(min: number, max: number): z.ZodType<number> {
  const error = `must be a whole number from ${min} to ${max}`;
  return z
    .union([z.number(), z.string().transform(Number)], { error })
    .pipe(z.number({ error }).int(error).min(min, error).max(max, error));
}

export const vocabularySizeSchema = wholeNumber(MIN_VOCABULARY, MAX_VOCABULARY);

/** Databases refuse NUL characters and halves of a surrogate pair. */
export const storable = (text: string): string => text.replaceAll("\0", "").toWellFormed();

export const shortText = (max: number): z.ZodType<string> => z.string().max(max).transform(storable);

export type Params = Record<string, string | string[] | undefined>;

/** One value for each name of a query string. An empty one is absent. */
export function singleValues(params: Params): Record<string, string | undefined> {
  return Object.fromEntries(
    Object.entries(params).map(([name, value]) => [
      name,
      (Array.isArray(value) ? value[0] : value) || undefined,
    ]),
  );
}

/** Hosts that seldom have a certificate: this computer, a number, or a name on the local network. */
const LOCAL_HOST =
  /^(?:(?:[\w.-]+\.)?localhost|[\w.-]+\.(?:local|test)|\d+(?:\.\d+){3}|\[[\da-f:]+\]|[\w-]+(?=:\d))(?::\d+)?(?:[/?#]|$)/i;

/** A page's address as a person types it: "example.org/page" means https, and "localhost:3000/page" http. */
export function pageAddress(typed: unknown): string {
  const text = typeof typed === "string" ? typed.trim() : "";
  const hasScheme = /^[a-z][a-z\d+.-]*:(?!\d)/i.test(text);
  const whole = hasScheme ? text : `${LOCAL_HOST.test(text) ? "http" : "https"}://${text}`;
  const isAddress = hasScheme || text.includes(".") || LOCAL_HOST.test(text);
  const url = text.length <= MAX_URL_LENGTH && isAddress && webUrl(whole);
  if (!url) throw new Refusal("bad-address", (t) => t.errors.badAddress);
  return url.href;
}

export function checkLength(text: string): void {
  if (text.length > MAX_TEXT_CHARACTERS)
    throw new Refusal("long-text", (t) => t.errors.longText(MAX_TEXT_CHARACTERS), 413);
}
