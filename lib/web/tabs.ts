// Chromium and its tabs. Each tab has a context of its own and shows one page, so pages never meet.
import type { Browser, CDPSession, Page } from "playwright-core";
import { findChromium } from "@/bin/find-chromium.mjs";
import { log } from "@/lib/log";
import { launchChromium } from "./chromium";
import { WebFailure } from "./failure";

/** Making a tab costs about as much as rendering a page, so one search's worth is made ahead. */
const SPARE_TABS = 10;
const OPEN_TIMEOUT_MS = 10_000;

// The browser cannot connect by itself: no name resolves, and all that is not intercepted and answered by
// the guarded fetcher (sockets, workers, prefetches) goes to a proxy that does not exist.
const NO_NETWORK = [
  "--host-resolver-rules=MAP * ~NOTFOUND",
  "--proxy-server=http://closed.invalid",
  "--proxy-bypass-list=<-loopback>",
  "--force-webrtc-ip-handling-policy=disable_non_proxied_udp",
  "--webrtc-ip-handling-policy=disable_non_proxied_udp",
];
const LIMITS = ["--js-flags=--max-old-space-size=256", "--disable-gpu"];

export type Tab = { page: Page; cdp: CDPSession; close(): void };

export type Tabs = {
  take(): Promise<Tab>;
  /** Makes spare tabs, for as long as nothing is being rendered. */
  prepare(): Promise<void>;
  /** False when there is no browser, or it would not start. */
  available(): Promise<boolean>;
  /** Ends the browser. The next `take` starts another. */
  close(): Promise<void>;
};

export function createTabs(viewport: { width: number; height: number }): Tabs {
  let running: Promise<Browser> | null = null;
  let spares: Promise<Tab>[] = [];
  let inUse = 0;
  let preparing: Promise<void> | null = null;
  let launchFailed = false;

  function forget(browser: Promise<Browser>): void {
    if (running !== browser) return;
    running = null;
    spares = [];
  }

  function launch(): Promise<Browser> {
    const launching: Promise<Browser> = launchChromium([...NO_NETWORK, ...LIMITS]).then(
      (browser) => {
        launchFailed = false;
        return browser.on("disconnected", () => forget(launching));
      },
      (error: Error) => {
        if (!launchFailed) log.warn({ cause: error.message.slice(0, 1000) }, "The browser did not start");
        launchFailed = true;
        forget(launching);
        throw new WebFailure("no-browser");
      },
    );
    return launching;
  }

  async function close(): Promise<void> {
    const closing = running;
    if (!closing) return;
    forget(closing);
    await closing.then((browser) => browser.close()).catch(() => {});
  }

  async function newTab(browser: Browser): Promise<Tab> {
    const context = await browser.newContext({ viewport, acceptDownloads: false, locale: "en-US" });
    const page = await context.newPage();
    context.on("page", (popup) => void popup.close().catch(() => {}));
    return {
      page,
      cdp: await context.newCDPSession(page),
      close: () => void context.close().catch(() => {}),
    };
  }

  async function open(): Promise<Tab> {
    running ??= launch();
    const current = running;
    const browser = await current;
    return new Promise((resolve, reject) => {
      const crashed = (): void => reject(new WebFailure("browser-crashed"));
      // A browser that cannot open a blank tab has hung, and is replaced.
      const timer = setTimeout(() => {
        if (running === current) void close();
        crashed();
      }, OPEN_TIMEOUT_MS);
      newTab(browser)
        .then(resolve, crashed)
        .finally(() => clearTimeout(timer));
    });
  }

  async function fill(): Promise<void> {
    while (inUse === 0 && spares.length < SPARE_TABS) {
      const opening = open();
      spares.push(opening);
      try {
        await opening;
      } catch {
        spares = spares.filter((spare) => spare !== opening);
        return;
      }
      if (!running) return;
    }
  }

  return {
    async take() {
      inUse++;
      try {
        const tab = await (spares.shift() ?? open());
        return {
          ...tab,
          close() {
            inUse--;
            tab.close();
          },
        };
      } catch (failure) {
        inUse--;
        throw failure;
      }
    },
    prepare() {
      preparing ??= fill().finally(() => {
        preparing = null;
      });
      return preparing;
    },
    available: async () => !launchFailed && (await findChromium()) !== undefined,
    close,
  };
}
