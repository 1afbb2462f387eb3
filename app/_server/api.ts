import type { Params } from "@/lib/input";
import { Refusal } from "@/lib/refusal";
import type { PictureUrl } from "@/lib/results/json";
import { asRefusal, errorJson } from "@/lib/server/errors";
import { siteFor } from "./origin";
import { admittedVisit, type Visit } from "./visit";

const MAX_JSON_MB = 5;
const PRIVATE = { "cache-control": "no-store" };

export function errorResponse(error: unknown): Response {
  const refusal = asRefusal(error);
  return Response.json(errorJson(refusal), { status: refusal.status, headers: PRIVATE });
}

/** A route handler. What `work` returns is sent as JSON, unless it is already a response. */
export function route(
  work: (visit: Visit, request: Request) => unknown,
): (request: Request) => Promise<Response> {
  return async (request) => {
    try {
      const reply = await work(await admittedVisit(), request);
      return reply instanceof Response ? reply : Response.json(reply, { headers: PRIVATE });
    } catch (error) {
      return errorResponse(error);
    }
  };
}

export const paramsOf = (request: Request): Params => Object.fromEntries(new URL(request.url).searchParams);

export async function jsonBody(request: Request): Promise<unknown> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of (request.body as AsyncIterable<Uint8Array> | null) ?? []) {
    size += chunk.length;
    if (size > MAX_JSON_MB * 2 ** 20)
      throw new Refusal("too-large", (t) => t.errors.tooLarge(MAX_JSON_MB), 413);
    chunks.push(chunk);
  }
  try {
    return JSON.parse(new TextDecoder().decode(Buffer.concat(chunks)));
  } catch {
    throw new Refusal("bad-json", (t) => t.errors.badJson);
  }
}

export function pictureUrlFor({ app }: Visit, { headers }: Request): PictureUrl {
  return (analysis, picture) => siteFor(headers) + app.picturePath(analysis, picture);
}

export const notFound = (): Refusal => new Refusal("not-found", (t) => t.errors.notFound, 404);
