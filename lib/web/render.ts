// Shows a page that is already fetched in a tab, answering each of its requests through the guarded fetcher.
import { availableParallelism } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import type { Protocol } from "devtools-protocol";
import type { Tab } from "./browser";
import type { Session } from "./devtools";
import { WebFailure } from "./failure";
import type { Tabs } from "./tabs";
import type { Fetched } from "./types";

const RENDER_TIMEOUT_MS = 7000;
const TICK_MS = 250;
const UNCROWDED_TABS = 2 * availableParallelism();
/** After this long, a page is looked at as it stands. */
const LOAD_PATIENCE_MS = 3000;
const MAX_REQUESTS = 200;
const MAX_BYTES = 30 * 1024 * 1024;
const UNSEEN_TYPES = new Set(["Media", "Ping", "Prefetch", "Manifest", "EventSource", "CSPViolationReport"]);
const PASSED_HEADERS = ["content-type", "access-control-allow-origin", "access-control-allow-credentials"];

export type PageToRender = {
  url: string;
  html: string;
  fetchAsset(url: string): Promise<Fetched>;
};

type Paused = Protocol.Fetch.RequestPausedEvent;

function createAnswerer({
  url,
  html,
  fetchAsset,
}: PageToRender): (paused: Paused) => Promise<Fetched | null> {
  const { origin } = new URL(url);
  const redirected = new Map<string, Fetched>();
  let mainFrame: string | undefined;
  let requests = 0;
  let bytes = 0;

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
    if (++requests > MAX_REQUESTS || bytes > MAX_BYTES) return null;

    const fetched = redirected.get(request.url) ?? (await fetchAsset(request.url));
    bytes += fetched.body.length;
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

async function load({ cdp }: Tab, toRender: PageToRender, over: AbortSignal): Promise<void> {
  const answer = createAnswerer(toRender);
  cdp.on("Fetch.requestPaused", async (paused) => {
    const fetched = over.aborted ? null : await answer(paused).catch(() => null);
    // The tab may have closed while the request was out.
    await reply(cdp, paused.requestId, fetched).catch(() => {});
  });
  // A page whose script tries to leave it stops loading with no load event.
  const stopped = new Promise((resolve) => {
    cdp.on("Page.frameNavigated", ({ frame }) => {
      if (frame.parentId || frame.url === "about:blank") return;
      cdp.on("Page.loadEventFired", resolve);
      cdp.on("Page.frameStoppedLoading", ({ frameId }) => frameId === frame.id && resolve(null));
    });
  });
  await cdp.send("Page.navigate", { url: toRender.url });
  await Promise.race([stopped, sleep(LOAD_PATIENCE_MS, null, { signal: over })]);
}

/** A page's time runs slower while it shares the cores with many others, so a heavy search freezes none of them. */
async function timeUp(tabs: Tabs, signal: AbortSignal): Promise<void> {
  for (
    let spent = 0;
    spent < RENDER_TIMEOUT_MS;
    spent += TICK_MS * Math.min(1, UNCROWDED_TABS / tabs.inUse())
  ) {
    await sleep(TICK_MS, null, { signal });
  }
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
      timeUp(tabs, over.signal).then(
        () => reject(new WebFailure("frozen")),
        () => {},
      );
      tab.cdp.on("close", crashed);
      load(tab, toRender, over.signal)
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
