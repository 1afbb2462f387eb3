// Next.js and next-auth answer 500 to a request that they cannot decode. These checks refuse it first, with 400,
// so that a 500 always means a fault of Legible's.
import type { IncomingMessage } from "node:http";
import { parseCookie } from "cookie";
import { z } from "zod";
import { Refusal } from "@/lib/refusal";

export type Posted = unknown[] | FormData;

const dynamicSegment = z.tuple([z.string(), z.string(), z.string()], z.unknown());
const routerState: z.ZodType = z.tuple(
  [z.union([z.string(), dynamicSegment]), z.lazy(() => z.record(z.string(), routerState))],
  z.unknown(),
);
const actionArguments = z.array(z.unknown()).max(1000);

/** React writes what JSON lacks as a string that starts with "$". All but these few point at another part of a form. */
const PART_REFERENCE = /(?<!\\)"\$(?![0DINTnu])[\w@]+"(?!:)/;
/** The fields in which React sends an action and its arguments, with JavaScript and without. */
const ENCODED_FIELD = /^(\$ACTION_\w+:)?\d+$/;

/** An action's arguments when a script calls it, or a form's fields when the browser posts it. */
async function decodeAction({ headers }: IncomingMessage, body: Buffer): Promise<Posted> {
  const type = headers["content-type"] ?? "";
  const isCalled = headers["next-action"] !== undefined;
  if (!type.startsWith("multipart/form-data")) {
    if (!isCalled) return [];
    if (PART_REFERENCE.test(`${body}`)) throw new Error("There is no other part.");
    return actionArguments.parse(JSON.parse(`${body}`));
  }
  const form = await new Response(body as BodyInit, { headers: { "content-type": type } }).formData();
  for (const [name, value] of form)
    if (typeof value === "string" && ENCODED_FIELD.test(name)) JSON.parse(value);
  return isCalled ? actionArguments.parse(JSON.parse(form.get("0") as string)) : form;
}

function checkCallbacks({ url, headers }: IncomingMessage): void {
  const cookies = parseCookie(headers.cookie ?? "");
  const asked = new URL(`http://legible${url}`).searchParams.getAll("callbackUrl");
  for (const target of [...asked, cookies["authjs.callback-url"], cookies["__Secure-authjs.callback-url"]]) {
    if (!target) continue;
    const { protocol } = new URL(target, target.startsWith("/") ? "http://legible" : undefined);
    if (!/^https?:$/.test(protocol)) throw new Error("It is not a web address.");
  }
}

/** Returns what was posted to a page, if anything. `path` is the request's address after the base path. */
export async function refuseMalformed(
  request: IncomingMessage,
  path: string,
  body: Buffer,
): Promise<Posted | null> {
  try {
    const state = request.headers["next-router-state-tree"];
    if (state !== undefined) routerState.parse(JSON.parse(decodeURIComponent(`${state}`)));
    if (path.startsWith("/api/auth/")) checkCallbacks(request);
    return request.method === "POST" && !path.startsWith("/api/") ? await decodeAction(request, body) : null;
  } catch {
    throw new Refusal("bad-request", (t) => t.errors.badValue("request", "cannot be decoded"));
  }
}
