// Small pages written for the probe's tests, shown in a real Chromium.
import type { Browser, CDPSession, Page } from "playwright-core";
import { afterAll, beforeAll } from "vitest";
import { VIEWPORT } from "@/lib/visibility/boxes";
import { captureLook } from "@/lib/visibility/capture";
import { launchTestBrowser } from "../../support/browser";

export const PROSE =
  "A river begins where rain and melted snow gather on high ground. The water runs downhill, joins other streams and cuts a valley as it goes. Near the sea it slows down and drops the sand that it has carried, so that new land grows at its mouth.";

export const paragraphs = (count: number) => `<p>${PROSE}</p>`.repeat(count);

export const picture = (attributes = "") =>
  `<img ${attributes} src="data:image/png;base64,${PNG_40_BY_20}" width="400" height="200">`;

export const article = (css = "", body = paragraphs(4), after = "") => `<!doctype html><title>Rivers</title>
  <style>body { margin: 0; font: 18px/1.5 Arial } main { width: 640px; margin: auto } ${css}</style>
  <main><h1>Rivers</h1>${body}</main>${after}`;

const PNG_40_BY_20 =
  "iVBORw0KGgoAAAANSUhEUgAAACgAAAAUCAMAAADImI+JAAAAA1BMVEUAgIBxQSaxAAAACXBIWXMAAAPoAAAD6AG1e1JrAAAAEUlEQVQokWNgGAWjYBQwkAAAAzQAAWANf2kAAAAASUVORK5CYII=";
const ADDRESS = "http://127.0.0.1/rivers";

/** Gives a function that shows some HTML and looks at it. Every request is answered here, not by a server. */
export function sharedTab() {
  let browser: Browser;
  let page: Page;
  let cdp: CDPSession;
  let html = "";
  beforeAll(async () => {
    browser = await launchTestBrowser();
    page = await browser.newPage({ viewport: VIEWPORT });
    cdp = await page.context().newCDPSession(page);
    await page.route("**", (route) => {
      const url = route.request().url();
      if (url === ADDRESS) return route.fulfill({ contentType: "text/html; charset=utf-8", body: html });
      if (url.endsWith("/site.css"))
        return route.fulfill({ contentType: "text/css", body: "p { width: 40em }" });
      return url.endsWith("/endless.css") ? undefined : route.fulfill({ status: 404 });
    });
  });
  afterAll(() => browser.close());

  async function show(source: string) {
    html = source;
    const hangs = source.includes("endless.css");
    await page.goto(ADDRESS, { waitUntil: hangs ? "domcontentloaded" : "load" });
  }
  return {
    async look(source: string) {
      await show(source);
      return captureLook(cdp);
    },
    /** The same without the screenshots, which take most of the time. */
    async layout(source: string) {
      await show(source);
      const send = (method: "Page.enable", params: object) =>
        method.endsWith("Screenshot") ? { data: "" } : cdp.send(method, params);
      return (await captureLook({ send } as unknown as CDPSession)).layout;
    },
  };
}
