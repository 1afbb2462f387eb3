import { NextRequest } from "next/server";
import { handlers } from "../../../_server/auth";
import { siteFor } from "../../../_server/origin";

/** next-auth builds its callback address from the request's, which must be the one that the learner sees. */
function asReaderSeesIt(request: NextRequest): NextRequest {
  const { headers, nextUrl } = request;
  const url = siteFor(headers) + nextUrl.pathname + nextUrl.search;
  // NextRequest would rewrite a loopback address as "localhost", where the learner's cookies are not.
  return Object.defineProperty(new NextRequest(url, request), "url", { value: url });
}

export const GET = (request: NextRequest): Promise<Response> => handlers.GET(asReaderSeesIt(request));
export const POST = (request: NextRequest): Promise<Response> => handlers.POST(asReaderSeesIt(request));
