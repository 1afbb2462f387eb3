// Shows a page that is already fetched in a tab, answering each of its requests through the guarded fetcher.
import { setTimeout as sleep } from "node:timers/promises";
import type { Protocol } from "devtools-protocol";
import type { Session } from "./devtools";
import { WebFailure } from "./failure";
import { type LoadWatch, watchLoad } from "./load-watch";
import type { Tabs } from "./tabs";
import type { Fetched } from "./types";

const UNSEEN_TYPES = new Set(["Media", "Ping", "Prefetch", "Manifest", "EventSource", "CSPViolationReport"]);
const PASSED_HEADERS = ["content-type", "access-control-allow-origin", "access-control-allow-credentials"];

export type Loading = Pick<LoadWatch, "laidOut" | "overdue"> & { cdp: Session };

export type PageToRender = {
  url: string;
  html: string;
  /** Null refuses the request. A picture must be answered once the page is `overdue`. */
  fetchAsset(url: string, kind: Protocol.Network.ResourceType, loading: Loading): Promise<Fetched | null>;
};

type Paused = Protocol.Fetch.RequestPausedEvent;

function createAnswerer(
  { url, html, fetchAsset }: PageToRender,
  loading: Loading,
): (paused: Paused) => Promise<Fetched | null> {
  const { origin } = new URL(url);
  const redirected = new Map<string, Fetched>();
  let mainFrame: string | undefined;

  return async ({ request, resourceType, frameId }) => {
    if (!mainFrame) {
      mainFrame = frameId;
      const headers = { "content-type": "text/html; charset=utf-8" };
      return { url, status: 200, headers, body: Buffer.from(html) };
    }
    // The page may not leave its address, and frames of other sites stay empty.
    const leaves =
      resourceType === "Document" && (frameId === mainFrame || !request.url.startsWith(`${origin}/`));
    if (leaves || request.method !== "GET" || UNSEEN_TYPES.has(resourceType)) return null;

    const fetched = redirected.get(request.url) ?? (await fetchAsset(request.url, resourceType, loading));
    if (!fetched) return null;
    if (fetched.url === request.url) {
      const headers = Object.entries(fetched.headers).filter(([name]) => PASSED_HEADERS.includes(name));
      return { ...fetched, headers: Object.fromEntries(headers) };
    }
    // The browser must learn the final address: relative links and the same-origin rule depend on it.
    redirected.set(fetched.url, fetched);
    const headers = { location: fetched.url, "access-control-allow-origin": "*" };
    return { url: request.url, status: 302, headers, body: Buffer.alloc(0) };
  };
}

async function reply(cdp: Session, requestId: string, fetched: Fetched | null): Promise<unknown> {
  const refuse = (): Promise<unknown> => cdp.send("Fetch.failRequest", { requestId, errorReason: "Aborted" });
  if (!fetched) return refuse();
  const responseHeaders = Object.entries(fetched.headers).map(([name, value]) => ({ name, value }));
  const body = fetched.body.toString("base64");
  return cdp
    .send("Fetch.fulfillRequest", { requestId, responseCode: fetched.status, responseHeaders, body })
    .catch(refuse);
}

async function load(
  cdp: Session,
  toRender: PageToRender,
  watch: LoadWatch,
  over: AbortSignal,
): Promise<void> {
  const answer = createAnswerer(toRender, { cdp, laidOut: watch.laidOut, overdue: watch.overdue });
  cdp.on("Fetch.requestPaused", (paused) =>
    watch.during(paused.resourceType, async () => {
      const fetched = over.aborted ? null : await answer(paused).catch(() => null);
      // The tab may have closed while the request was out.
      await reply(cdp, paused.requestId, fetched).catch(() => {});
    }),
  );
  await cdp.send("Page.navigate", { url: toRender.url });
  await watch.loaded;
}

/** Loads the page in a fresh tab, and returns what `inspect` finds there. */
export function render<Found>(
  tabs: Tabs,
  toRender: PageToRender,
  inspect: (cdp: Session) => Promise<Found>,
): Promise<Found> {
  return tabs.use((tab) => {
    const over = new AbortController();
    return new Promise<Found>((resolve, reject) => {
      const crashed = (): void => reject(new WebFailure("browser-crashed"));
      const watch = watchLoad(tab.cdp, tabs.inUse, over.signal);
      void watch.frozen.then(() => reject(new WebFailure("frozen")));
      tab.cdp.on("close", crashed);
      load(tab.cdp, toRender, watch, over.signal)
        .then(() => inspect(tab.cdp))
        .then(resolve, crashed);
    }).finally(() => over.abort());
  });
}

const SCRIPT_PATIENCE_MS = 2500;
const POLL_MS = 100;
/** Text of about this many characters is an article. Less may be a frame that is still waiting for one. */
const ENOUGH_TEXT = 400;

/** The page's HTML once its scripts have stopped adding text. */
export async function writtenHtml(cdp: Session): Promise<string> {
  const evaluate = async (expression: string): Promise<unknown> =>
    (await cdp.send("Runtime.evaluate", { expression, returnByValue: true })).result.value;
  const deadline = Date.now() + SCRIPT_PATIENCE_MS;
  for (let before = -1; Date.now() < deadline; await sleep(POLL_MS)) {
    const length = Number(await evaluate("document.body?.innerText.length ?? 0"));
    if (length >= ENOUGH_TEXT && length === before) break;
    before = length;
  }
  return String(await evaluate("document.documentElement.outerHTML.slice(0, 1e7)"));
}
