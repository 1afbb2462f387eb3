// One run of Chromium, cut off from the network.
import { findChromium } from "@/bin/find-chromium.mjs";
import { type DevTools, type Session, startDevTools } from "./devtools";

const START_TIMEOUT_MS = 20_000;
const ANSWER_TIMEOUT_MS = 8000;

// The browser cannot connect by itself: no name resolves, and all that is not intercepted and answered by
// the guarded fetcher (sockets, workers, prefetches) goes to a proxy that does not exist.
const NO_NETWORK = [
  "--host-resolver-rules=MAP * ~NOTFOUND",
  "--proxy-server=http://closed.invalid",
  "--proxy-bypass-list=<-loopback>",
  "--force-webrtc-ip-handling-policy=disable_non_proxied_udp",
  "--webrtc-ip-handling-policy=disable_non_proxied_udp",
  "--block-new-web-contents",
];
export const QUIET = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
  "--no-first-run",
];
const UNATTENDED = [
  "--headless",
  "--hide-scrollbars",
  "--mute-audio",
  "--disable-extensions",
  "--disable-component-extensions-with-background-pages",
  "--disable-breakpad",
  "--password-store=basic",
  "--use-mock-keychain",
  "--force-color-profile=srgb",
  "--disable-background-timer-throttling",
  "--disable-backgrounding-occluded-windows",
  "--disable-renderer-backgrounding",
  // A desktop with a mouse, in light mode, whatever this machine is.
  "--blink-settings=primaryHoverType=2,availableHoverTypes=2,primaryPointerType=4,availablePointerTypes=4,preferredColorScheme=1",
];
const ON_WINDOWS = [
  // Edge, and any browser under an administrator's terminal, would start itself anew and lose the DevTools pipe.
  "--edge-skip-compat-layer-relaunch",
  "--do-not-de-elevate",
  // The build that Playwright downloads has this profiler on, and crashes in it.
  "--disable-stack-profiler",
];
const LEAN = [
  "--disable-gpu",
  "--disable-dev-shm-usage",
  "--num-raster-threads=1",
  // It has no network to talk to.
  "--enable-features=NetworkServiceInProcess2",
  "--js-flags=--max-old-space-size=256 --single-threaded",
  // Each of these would build anew, on navigation, what a tab made ahead already has.
  "--disable-features=RenderDocument,BackForwardCache,PaintHolding,SpareRendererForSitePerProcess,Translate,MediaRouter,OptimizationHints",
];

/** Strangers' pages need Chromium's sandbox, but it cannot start as root. */
export const hasSandbox = (): boolean => process.getuid?.() !== 0;

/** A page is laid out at this size, and drawn at `scale` times it. */
export type Viewport = { width: number; height: number; scale?: number };

/** A tab has a context and a process of its own, so pages never meet. */
export type Tab = { cdp: Session; frameId: string; isAlive(): boolean; close(): void };

export type Browser = {
  newTab(viewport: Viewport): Promise<Tab>;
  /** Kills the browser if it has hung. */
  check(): void;
  ended: Promise<unknown>;
  close(): Promise<void>;
};

async function newTab(devTools: DevTools, { width, height, scale = 1 }: Viewport): Promise<Tab> {
  const { browser } = devTools;
  const { browserContextId } = await browser.send("Target.createBrowserContext");
  const { targetId } = await browser.send("Target.createTarget", {
    url: "about:blank",
    browserContextId,
    newWindow: true,
    width: width * scale,
    height: height * scale,
  });
  const { sessionId } = await browser.send("Target.attachToTarget", { targetId, flatten: true });
  const cdp = devTools.session(sessionId);
  let isAlive = true;
  cdp.on("close", () => {
    isAlive = false;
  });
  cdp.on("Inspector.targetCrashed", cdp.end);
  cdp.on(
    "Page.javascriptDialogOpening",
    () => void cdp.send("Page.handleJavaScriptDialog", { accept: false }).catch(() => {}),
  );
  await Promise.all([
    browser.send("Browser.setDownloadBehavior", { behavior: "deny", browserContextId }),
    cdp.send("Page.enable"),
    cdp.send("Fetch.enable"),
    cdp.send("Emulation.setDeviceMetricsOverride", {
      width,
      height,
      scale,
      deviceScaleFactor: scale,
      mobile: false,
      dontSetVisibleSize: true,
    }),
  ]);
  function close(): void {
    cdp.end();
    browser.send("Target.disposeBrowserContext", { browserContextId }).catch(() => {});
  }
  return { cdp, frameId: targetId, isAlive: () => isAlive, close };
}

/** Rejects with what went wrong when there is no browser, or it will not start. */
export async function startBrowser(): Promise<Browser> {
  const executable = await findChromium();
  if (!executable) throw new Error("No Chrome, Chromium or Edge was found.");
  const sandbox = hasSandbox() ? [] : ["--no-sandbox"];
  const devTools = await startDevTools(executable, [
    ...NO_NETWORK,
    ...QUIET,
    ...UNATTENDED,
    ...ON_WINDOWS,
    ...LEAN,
    ...sandbox,
  ]);
  const { browser, ended, kill } = devTools;

  function orKill<Value>(work: Promise<Value>, timeoutMs = ANSWER_TIMEOUT_MS): Promise<Value> {
    const timer = setTimeout(kill, timeoutMs);
    return work.finally(() => clearTimeout(timer));
  }

  await orKill(browser.send("Browser.getVersion"), START_TIMEOUT_MS).catch(async () => {
    throw new Error(await ended);
  });
  return {
    newTab: (viewport) => orKill(newTab(devTools, viewport), START_TIMEOUT_MS),
    check: () => void orKill(browser.send("Browser.getVersion")).catch(() => {}),
    ended,
    // Nothing in it is worth saving.
    async close() {
      kill();
      await ended;
    },
  };
}
