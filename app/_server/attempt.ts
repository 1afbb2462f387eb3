import { unstable_rethrow } from "next/navigation";
import { asRefusal } from "@/lib/errors";
import { MAX_UPLOAD_MB } from "@/lib/limits";
import { Refusal } from "@/lib/refusal";
import { CATALOGUES } from "@/messages";
import type { Outcome } from "../_components/outcome";
import { admittedContext, browserLocale, ownContext, type RequestContext } from "./context";

/**
 * Does a page's or an action's work. A failure comes back as words for the learner, and is never thrown.
 * An action is refused unless it came from this learner's own page.
 */
export async function attempt<Value>(
  work: (context: RequestContext) => Value | Promise<Value>,
  whose: () => Promise<RequestContext> = ownContext,
): Promise<Outcome<Value>> {
  let context: RequestContext | undefined;
  try {
    context = await whose();
    return { ok: true, value: await work(context) };
  } catch (error) {
    unstable_rethrow(error);
    const { code, wording, status } = asRefusal(error);
    return {
      ok: false,
      code,
      error: wording(context?.t ?? CATALOGUES[await browserLocale()]),
      retryable: status >= 500 || status === 429 || code === "signed-out",
    };
  }
}

/** For an action that stores nothing, which then works from any page, and with cookies off. */
export const attemptToRead: typeof attempt = (work) => attempt(work, admittedContext);

/** An action's arguments are whatever the client sent, so even a form must be checked for being one. */
function entriesOf(form: unknown, name: string): FormDataEntryValue[] {
  if (!(form instanceof FormData))
    throw new Refusal("bad-request", (t) => t.errors.badValue(name, "must be in a form"));
  return form.getAll(name);
}

export const fields = (form: unknown, name: string): string[] =>
  entriesOf(form, name).filter((value) => typeof value === "string");

export const field = (form: unknown, name: string): string => fields(form, name)[0] ?? "";

export async function uploadedFile(form: unknown): Promise<{ name: string; body: Buffer }> {
  const [file] = entriesOf(form, "file");
  if (!(file instanceof File) || (file.size === 0 && !file.name.includes("."))) {
    throw new Refusal("no-file", (t) => t.errors.noFile);
  }
  if (file.size > MAX_UPLOAD_MB * 2 ** 20)
    throw new Refusal("too-large", (t) => t.errors.tooLarge(MAX_UPLOAD_MB), 413);
  return { name: file.name.slice(0, 200), body: Buffer.from(await file.arrayBuffer()) };
}
