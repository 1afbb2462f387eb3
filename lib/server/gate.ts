// Every request passes here before the site sees it.
import { createHash, randomBytes } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";
import { parseCookie, stringifySetCookie } from "cookie";
import { GUEST_SECONDS, SESSION_SECONDS } from "@/lib/features/accounts/lifetimes";
import {
  ADDRESS_HEADER,
  GUEST_COOKIE,
  GUEST_HEADER,
  PATH_HEADER,
  SESSION_COOKIE,
} from "@/lib/features/handover";
import type { Legible } from "@/lib/features/legible";
import { Refusal } from "@/lib/refusal";
import { createOrigins } from "./origin";

/** One address may be a whole school's, so it gets this many learners' worth of requests. */
const LEARNERS_PER_ADDRESS = 40;
/** Pictures and styles come by the dozen with each page. */
const UNCOUNTED =
  /^\/(_next\/static\/|pictures\/|library\/|icon\.svg|icons\/|manifest\.webmanifest$|api\/health$)/;
const PICTURES_PER_REQUEST = 5;

/** With its dots resolved as the site will, so that "/pictures/../search" is not taken for a picture. */
function pathOf({ url = "" }: IncomingMessage): string {
  try {
    const { pathname } = new URL(`http://legible${url}`);
    if (url.startsWith("/") && !decodeURIComponent(pathname).includes("\0")) return pathname;
  } catch {}
  throw new Refusal("bad-address", (t) => t.errors.badAddress);
}

function policy(nonce: string): string {
  return [
    "default-src 'none'",
    // In development, React rebuilds the server's call stacks with eval.
    `script-src 'nonce-${nonce}' 'strict-dynamic'${process.env.NODE_ENV === "development" ? " 'unsafe-eval'" : ""}`,
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data:",
    "font-src 'self'",
    "manifest-src 'self'",
    "connect-src 'self'",
    "base-uri 'none'",
    "frame-ancestors 'none'",
  ].join("; ");
}

function secure(request: IncomingMessage, response: ServerResponse, own: URL, path: string): void {
  // Library files and pictures from other sites are served under a stricter policy of their own.
  if (!/^\/(library\/|api\/picture$)/.test(path)) {
    const rules = policy(randomBytes(16).toString("base64"));
    // Next.js reads the nonce for its scripts from the request.
    request.headers["content-security-policy"] = rules;
    response.setHeader("content-security-policy", rules);
  }
  response.setHeader("x-content-type-options", "nosniff");
  response.setHeader("x-frame-options", "DENY");
  response.setHeader("referrer-policy", "same-origin");
  response.setHeader("cross-origin-opener-policy", "same-origin");
  response.setHeader("permissions-policy", "camera=(), microphone=(), geolocation=()");
  if (own.protocol === "https:") response.setHeader("strict-transport-security", "max-age=31536000");
}

/** Resolves when the request may go on, and rejects with a `Refusal` when it may not. */
export function createGate({
  operations: { settings, limiters, isDatabaseUp },
  accounts,
  basePath,
}: Legible): (request: IncomingMessage, response: ServerResponse) => Promise<void> {
  const origins = createOrigins(settings);
  const limit = (name: string, times: number) =>
    limiters(name, { requests: times * settings.LEGIBLE_RATE_LIMIT, seconds: 60 });
  const limits = {
    pages: { learner: limit("learner", 1), address: limit("address", LEARNERS_PER_ADDRESS) },
    pictures: {
      learner: limit("learner-pictures", PICTURES_PER_REQUEST),
      address: limit("address-pictures", PICTURES_PER_REQUEST * LEARNERS_PER_ADDRESS),
    },
  };

  return async (request, response) => {
    const { headers, method } = request;
    const own = origins.ownOrigin(request);
    if (!own) throw new Refusal("foreign-host", (t) => t.errors.foreignHost, 403);
    const path = pathOf(request).slice(basePath.length);
    secure(request, response, own, path);
    if (origins.isFromElsewhere(request, own))
      throw new Refusal("foreign-origin", (t) => t.errors.foreignOrigin, 403);

    const { [GUEST_COOKIE]: given, [SESSION_COOKIE]: session } = parseCookie(headers.cookie ?? "");
    const token = given && /^[\w-]{32}$/.test(given) ? given : randomBytes(24).toString("base64url");
    const isCounted = method === "POST" || !UNCOUNTED.test(path);
    if (isCounted && !isDatabaseUp()) {
      response.setHeader("retry-after", 5);
      throw new Refusal("unavailable", (t) => t.errors.unavailable, 503);
    }
    const mayKeepData = path.startsWith("/api/") ? path === "/api/vocabulary/answers" : isCounted;
    const rules = {
      path: basePath || "/",
      httpOnly: true,
      sameSite: "lax",
      secure: own.protocol === "https:",
    } as const;
    const keep = (name: string, value: string, maxAge: number): unknown =>
      response.appendHeader("set-cookie", stringifySetCookie({ name, value, maxAge, ...rules }));
    // Each visit renews the cookies. Over plain http, browsers say that it is one only by what they accept.
    const isVisit = method === "GET" && headers.accept?.includes("text/html");
    if (mayKeepData && (isVisit || token !== given)) keep(GUEST_COOKIE, token, GUEST_SECONDS);
    if (mayKeepData && isVisit && session) keep(SESSION_COOKIE, session, SESSION_SECONDS);
    // Next.js passes this header on when it asks itself for a page, which it would only unpack again.
    if (headers[GUEST_HEADER]) delete headers["accept-encoding"];
    // The database holds only a hash, so a copy of it opens no guest's words.
    const guestId = createHash("sha256").update(token).digest("base64url");
    const address = origins.addressOf(request);
    Object.assign(headers, {
      [GUEST_HEADER]: guestId,
      [ADDRESS_HEADER]: address,
      [PATH_HEADER]: request.url?.slice(basePath.length),
      "x-forwarded-host": own.host,
      "x-forwarded-proto": own.protocol.slice(0, -1),
    });

    if (!isCounted) return;
    // On a full disk it fails, and is tried again at the next request.
    if (token === given) void accounts.seen(guestId).catch(() => {});
    const { learner, address: shared } = limits[path === "/api/picture" ? "pictures" : "pages"];
    // A client that keeps no cookie is one learner, named by its address.
    const wait = (await learner.take(token === given ? guestId : address)) || (await shared.take(address));
    if (wait === 0) return;
    response.setHeader("retry-after", Math.ceil(wait / 1000));
    throw new Refusal("rate-limited", (t) => t.errors.tooFast, 429);
  };
}
