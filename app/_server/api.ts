import { asRefusal, errorJson } from "@/lib/errors";
import type { PictureUrl } from "@/lib/features/search/json";
import type { Params } from "@/lib/input";
import { Refusal } from "@/lib/refusal";
import { admittedContext, type RequestContext } from "./context";
import { siteFor } from "./origin";

const PRIVATE = { "cache-control": "no-store" };

export function errorResponse(error: unknown): Response {
  const refusal = asRefusal(error);
  return Response.json(errorJson(refusal), { status: refusal.status, headers: PRIVATE });
}

/** A route handler. What `work` returns is sent as JSON, unless it is already a response. */
export function route(
  work: (context: RequestContext, request: Request) => unknown,
): (request: Request) => Promise<Response> {
  return async (request) => {
    try {
      const reply = await work(await admittedContext(), request);
      return reply instanceof Response ? reply : Response.json(reply, { headers: PRIVATE });
    } catch (error) {
      return errorResponse(error);
    }
  };
}

export const paramsOf = (request: Request): Params => Object.fromEntries(new URL(request.url).searchParams);

/** The server has already refused a body that is too large. */
export const jsonBody = (request: Request): Promise<unknown> =>
  request.json().catch(() => Promise.reject(new Refusal("bad-json", (t) => t.errors.badJson)));

export function pictureUrlFor({ legible }: RequestContext, { headers }: Request): PictureUrl {
  return (analysis, picture) => siteFor(headers) + legible.search.picturePath(analysis, picture);
}

export const notFound = (): Refusal => new Refusal("not-found", (t) => t.errors.notFound, 404);
