import { asRefusal, errorJson } from "@/lib/errors";
import { runningLegible } from "@/lib/features/handover";
import type { PictureLink } from "@/lib/features/search/json";
import type { Params } from "@/lib/input";
import { Refusal } from "@/lib/refusal";
import { CATALOGUES } from "@/messages";
import { admittedContext, browserLocale, ownContext, type RequestContext, signInPath } from "./context";
import { siteFor } from "./origin";

const PRIVATE = { "cache-control": "no-store" };

export function errorResponse(error: unknown): Response {
  const refusal = asRefusal(error);
  return Response.json(errorJson(refusal), { status: refusal.status, headers: PRIVATE });
}

/** A person who followed a link gets words or the way to sign in, and a program gets JSON. */
async function failureResponse(error: unknown, { headers }: Request): Promise<Response> {
  if (!headers.get("accept")?.includes("text/html")) return errorResponse(error);
  const { status, wording } = asRefusal(error);
  if (status === 401) return Response.redirect(siteFor(headers) + (await signInPath()), 303);
  return new Response(wording(CATALOGUES[await browserLocale()]), {
    status,
    headers: { ...PRIVATE, "content-type": "text/plain; charset=utf-8" },
  });
}

/** A route handler. What `work` returns is sent as JSON, unless it is already a response. */
export function route(
  work: (context: RequestContext, request: Request) => unknown,
): (request: Request) => Promise<Response> {
  return async (request) => {
    try {
      const reply = await work(await ownContext(), request);
      return reply instanceof Response ? reply : Response.json(reply, { headers: PRIVATE });
    } catch (error) {
      return failureResponse(error, request);
    }
  };
}

/** For files that are the same for everybody. They come by the dozen, so nobody is looked up without need. */
export function fileRoute<Details>(
  work: (request: Request, details: Details) => Promise<Response>,
): (request: Request, details: Details) => Promise<Response> {
  return async (request, details) => {
    try {
      if (!runningLegible().accounts.allowsGuests) await admittedContext();
      return await work(request, details);
    } catch (error) {
      return failureResponse(error, request);
    }
  };
}

export const paramsOf = (request: Request): Params => Object.fromEntries(new URL(request.url).searchParams);

/** The server has already refused a body that is too large. */
export const jsonBody = (request: Request): Promise<unknown> =>
  request.json().catch(() => Promise.reject(new Refusal("bad-json", (t) => t.errors.badJson)));

export function pictureUrlFor({ legible }: RequestContext, { headers }: Request): PictureLink {
  return (analysis, picture) => siteFor(headers) + legible.search.picturePath(analysis, picture);
}

export const notFound = (): Refusal => new Refusal("not-found", (t) => t.errors.notFound, 404);
