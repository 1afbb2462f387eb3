import { createSocket } from "node:dgram";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, expect, test } from "vitest";
import { readSettings } from "@/lib/settings";
import { memoryLimiters } from "@/lib/store/limiters";
import { render } from "@/lib/web/render";
import { createTabs } from "@/lib/web/tabs";
import { createWeb } from "@/lib/web/web";
import { startSite, status } from "../../support/site";

const tabs = createTabs({ width: 800, height: 600 });
const web = createWeb(
  readSettings({ LEGIBLE_OFFLINE: "1", LEGIBLE_ALLOW_HOSTS: "127.0.0.1" }),
  memoryLimiters,
  async () => null,
);
const site = await startSite();
afterAll(async () => {
  site.close();
  await Promise.all([tabs.close(), web.close()]);
});

const valueOn = (html: string, expression: string, afterMs = 0) =>
  render(
    tabs,
    { url: `${site.url}/page`, html, fetchAsset: (asset) => web.fetchAsset(asset, site.url) },
    async (cdp) => {
      await sleep(afterMs);
      return (await cdp.send("Runtime.evaluate", { expression, returnByValue: true })).result.value;
    },
  );

test("a page reaches no private address, by any of a browser's ways", async () => {
  const inside = await startSite({ "*": "secret" }, "127.0.0.2");
  const udp = createSocket("udp4");
  let datagrams = 0;
  await once(udp.on("message", () => datagrams++).bind(0, "127.0.0.1"), "listening");
  site.routes["/hop"] = status(302, { location: inside.url });
  const to = inside.url;
  const html = `<link rel=preconnect href="${to}"><link rel=prefetch href="${to}/a"><link rel=stylesheet href="${to}/b">
    <img src="${to}/c"><img src="/hop"><iframe src="${to}/d"></iframe><object data="${to}/e"></object><video src="${to}/f"></video>
    <script type=speculationrules>{"prefetch":[{"urls":["${to}/g"]}]}</script>
    <script>
      fetch("${to}/h"); navigator.sendBeacon("${to}/i"); new EventSource("${to}/j"); new WebSocket("${to.replace("http", "ws")}");
      new Worker(URL.createObjectURL(new Blob(['fetch("${to}/k")']))); open("${to}/l");
      const call = new RTCPeerConnection({ iceServers: [{ urls: "stun:127.0.0.1:${udp.address().port}" }] });
      call.createDataChannel(""); call.setLocalDescription();
      document.title = "tried"; setTimeout(() => { location = "${to}/m" }, 100);
    </script>`;
  expect(await valueOn(html, "document.title", 1000)).toBe("tried");
  expect([inside.connections(), datagrams]).toEqual([0, 0]);
  inside.close();
  udp.close();
});

test("the page is not fetched again, and its styles load through redirects", async () => {
  const css = (text: string) => (response) =>
    response.writeHead(200, { "content-type": "text/css" }).end(text);
  Object.assign(site.routes, {
    "/old.css": status(301, { location: "/theme/new.css" }),
    "/theme/new.css": css('@import "more.css";'),
    "/theme/more.css": css("p { font-size: 31px }"),
  });
  const size = await valueOn(
    '<!doctype html><link rel=stylesheet href="/old.css"><p>Text',
    "getComputedStyle(document.querySelector('p')).fontSize",
  );
  expect([size, site.count("/page"), site.count("/theme/new.css")]).toEqual(["31px", 0, 1]);
});

test("pages of one site share no storage", async () => {
  const html =
    "<script>document.title = localStorage.seen + document.cookie; localStorage.seen = 1; document.cookie = 'a=1'</script>";
  expect([await valueOn(html, "document.title"), await valueOn(html, "document.title")]).toEqual([
    "undefined",
    "undefined",
  ]);
});

test("dialogs do not stop a page", async () => {
  expect(
    await valueOn("<script>alert(1); confirm(2); document.title = 'on'</script>", "document.title"),
  ).toBe("on");
});

test("an endless script is named, and the next page renders", async () => {
  await expect(valueOn("<p>Text<script>for (;;);</script>", "1")).rejects.toMatchObject({ code: "frozen" });
  expect(await valueOn("<title>Fine</title>", "document.title")).toBe("Fine");
});

test("a browser that dies is replaced", async () => {
  const crash = render(tabs, { url: site.url, html: "", fetchAsset: () => Promise.reject() }, (cdp) =>
    cdp.send("Browser.crash"),
  );
  await expect(crash).rejects.toMatchObject({ code: "browser-crashed" });
  expect(await valueOn("<title>Fine</title>", "document.title")).toBe("Fine");
});
