// Tabs made ahead of need and closed after it, so that a search pays for neither.
import { findChromium } from "@/bin/find-chromium.mjs";
import { log } from "@/lib/log";
import { type Browser, startBrowser, type Tab, type Viewport } from "./browser";
import { WebFailure } from "./failure";

/** One search's worth. */
const SPARE_TABS = 10;
/** A used tab's scripts may still be running, so it is not left open for long. */
const CLOSE_WITHIN_MS = 1000;

export type Tabs = {
  /** Runs `work` in a fresh tab. The tab is closed at once if it fails. */
  use<Value>(work: (tab: Tab) => Promise<Value>): Promise<Value>;
  inUse(): number;
  /** Starts making tabs until there are this many spare. */
  reserve(count: number): void;
  /** For as long as `isIdle` holds: closes used tabs, makes spare ones, and has each do a first, slow render. */
  prepare(rehearse: (tab: Tab) => Promise<unknown>, isIdle: () => boolean): Promise<void>;
  /** False when there is no browser, or it would not start. */
  available(): Promise<boolean>;
  /** Ends the browser. The next use starts another. */
  close(): Promise<void>;
};

type Spare = { tab: Promise<Tab>; rehearsed: boolean };

export function createTabs(viewport: Viewport): Tabs {
  let running: Promise<Browser> | null = null;
  let spares: Spare[] = [];
  let launchFailed = false;
  let isPreparing = false;
  let inUse = 0;
  const used = new Map<Tab, NodeJS.Timeout>();

  function forget(browser: Promise<Browser>): void {
    if (running !== browser) return;
    running = null;
    spares = [];
  }

  function launch(): Promise<Browser> {
    const launching: Promise<Browser> = startBrowser().then(
      (browser) => {
        launchFailed = false;
        void browser.ended.then(() => forget(launching));
        return browser;
      },
      (error: Error) => {
        if (!launchFailed) log.warn({ cause: error.message }, "The browser did not start");
        launchFailed = true;
        forget(launching);
        throw new WebFailure("no-browser");
      },
    );
    return launching;
  }

  async function open(): Promise<Tab> {
    running ??= launch();
    const current = running;
    const browser = await current;
    return browser.newTab(viewport).catch(() => {
      // A browser that cannot open a blank tab is replaced.
      forget(current);
      void browser.close();
      throw new WebFailure("browser-crashed");
    });
  }

  function addSpare(): Spare {
    const spare = { tab: open(), rehearsed: false };
    spares.push(spare);
    spare.tab.catch(() => {
      spares = spares.filter((other) => other !== spare);
    });
    return spare;
  }

  function closeUsed(tab: Tab): void {
    clearTimeout(used.get(tab));
    used.delete(tab);
    tab.close();
  }

  /** A spare tab, or the whole browser, may have been killed while it waited. */
  async function take(): Promise<Tab> {
    const spare = await spares.shift()?.tab.catch(() => null);
    if (spare?.isAlive()) return spare;
    spare?.close();
    return open().catch((failure: WebFailure) =>
      failure.code === "browser-crashed" ? open() : Promise.reject(failure),
    );
  }

  return {
    async use(work) {
      const tab = await take();
      inUse++;
      try {
        const value = await work(tab);
        used.set(tab, setTimeout(closeUsed, CLOSE_WITHIN_MS, tab).unref());
        return value;
      } catch (error) {
        tab.close();
        running?.then((browser) => browser.check()).catch(() => {});
        throw error;
      } finally {
        inUse--;
      }
    },
    inUse: () => inUse,
    reserve(count) {
      while (spares.length < Math.min(count, SPARE_TABS)) addSpare();
    },
    async prepare(rehearse, isIdle) {
      if (isPreparing) return;
      isPreparing = true;
      try {
        for (const tab of used.keys()) closeUsed(tab);
        while (isIdle() && spares.length < SPARE_TABS) await addSpare().tab;
        for (const spare of spares.filter(({ rehearsed }) => !rehearsed)) {
          if (!isIdle() || !spares.includes(spare)) break;
          spare.rehearsed = true;
          spare.tab = spare.tab.then((tab) =>
            rehearse(tab).then(
              () => tab,
              () => tab,
            ),
          );
          await spare.tab;
        }
      } catch {
        // Whoever next needs a tab is told why there is none.
      } finally {
        isPreparing = false;
      }
    },
    available: async () => !launchFailed && (await findChromium()) !== undefined,
    async close() {
      const closing = running;
      if (!closing) return;
      forget(closing);
      await closing.then((browser) => browser.close()).catch(() => {});
    },
  };
}
