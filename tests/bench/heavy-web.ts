// Pages that weigh what a news site's do: 2 MB of script and 60 requests each, on ten sites.
import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import sharp from "sharp";
import { shippedPath } from "@/lib/paths";
import { article, json, type Route, startSite } from "../support/site";
import { prose } from "./inputs";

const [SITES, SCRIPTS, SHEETS, PICTURES] = [10, 16, 4, 39];
const SCRIPT_BYTES = 2_000_000;

/** Real code to compile and run: copies of React, each set up as a bundle would set it up. */
function script() {
  const react = readFileSync(shippedPath("node_modules/react/cjs/react.production.js"), "utf8");
  const copies = Math.ceil(SCRIPT_BYTES / SCRIPTS / react.length);
  return `((exports) => {${react}\nexports.createElement("p", { key: 1 })})({});`.repeat(copies);
}

export async function startHeavyWeb(latency: number) {
  const noise = sharp(randomBytes(40 * 25 * 3), { raw: { width: 40, height: 25, channels: 3 } });
  const rules = Array.from({ length: 1500 }, (_, at) => `.c${at} > a:hover { margin: ${at % 9}px }`).join("");
  const files = {
    js: ["text/javascript", gzipSync(script())],
    css: ["text/css", gzipSync(`article { max-width: 40em; margin: auto; font: 18px/1.5 serif } ${rules}`)],
    jpg: ["image/jpeg", gzipSync(await noise.resize(640, 400).jpeg().toBuffer())],
  };
  const times = (count: number, tag: (at: number) => string) =>
    Array.from({ length: count }, (_, at) => tag(at)).join("");
  /** Each search has files of its own, so that nothing is cached. */
  function page(folder: string) {
    const head =
      times(SHEETS, (at) => `<link rel="stylesheet" href="${folder}/${at}.css">`) +
      times(SCRIPTS, (at) => `<script ${at < 2 ? "" : "defer"} src="${folder}/${at}.js"></script>`);
    const section = (at: number) =>
      `<p>${prose(50)}</p><img src="${folder}/${at}.jpg" width="640" height="400" alt="">`;
    return ["text/html", gzipSync(article(times(PICTURES, section), "News", head))];
  }
  const pages = new Map();
  const serve: Route = (response, _request, { host, pathname }) => {
    const [type, body] = pages.get(host + pathname) ?? files[pathname.split(".").at(-1)] ?? [];
    const headers = { "content-type": type, "content-encoding": "gzip" };
    setTimeout(() => (type ? response.writeHead(200, headers) : response.writeHead(404)).end(body), latency);
  };
  const sites = await Promise.all(
    Array.from({ length: SITES }, (_, at) => startSite({ "*": serve }, `127.0.3.${at + 1}`)),
  );
  const provider = await startSite();
  let searches = 0;
  return {
    url: provider.url,
    async unseenSearch() {
      const path = `/${++searches}`;
      const urls = sites.map(({ url }) => url + path);
      for (const url of urls) pages.set(new URL(url).host + path, page(path));
      provider.routes["/search"] = json({ results: urls.map((url) => ({ url, title: `News ${url}` })) });
      return { query: `news ${searches}`, urls };
    },
    async stop() {
      for (const site of [provider, ...sites]) site.close();
    },
  };
}
