// Two wikis, a media host and a formula host on loopback, which hold a client to Wikimedia's limits (docs/fetching.md).
import { readdirSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import sharp from "sharp";
import { shippedPath } from "@/lib/paths";
import { type Route, startSite } from "./site";
import { drawn, WIKI_STYLES, wikiArticle } from "./wiki-article";

type Service = "search" | "site" | "media" | "formulas";
type Reply = [type: string, body: string | Buffer];

/** Each counts all its hosts together. A pace is so many requests in any window of so many seconds. */
const limitsFor = (hasContact: boolean): Record<Service, { atOnce: number; paces: number[][] }> => ({
  search: {
    atOnce: 1,
    paces: [
      [hasContact ? 200 : 10, 60],
      [49, 10],
    ],
  },
  site: { atOnce: 9, paces: [[199, 10]] },
  media: { atOnce: 2, paces: [[20, 10]] },
  formulas: { atOnce: 3, paces: [[49, 10]] },
});

const FIGURES = readdirSync(shippedPath("samples/figures"));
const RESULTS = 120;
const FORMULA = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 60 18"><text y="14" font-style="italic" font-family="serif" font-size="18">x = 42</text></svg>`;

const pictures = new Map<string, Promise<Buffer>>();
async function picture({ pathname }: URL): Promise<Reply> {
  const [, width = "50", name = ""] = pathname.match(/\/(\d+)px-(.*)/) ?? [];
  const file = FIGURES[drawn(name, FIGURES.length)];
  const size = { width: Number(width), height: Math.round(Number(width) * 0.75), background: "white" };
  const made =
    pictures.get(file + width) ??
    sharp(shippedPath("samples/figures", file))
      .resize({ ...size, fit: "contain" })
      .png()
      .toBuffer();
  pictures.set(file + width, made);
  return ["image/png", await made];
}

function search({ searchParams }: URL): Reply {
  const [offset, limit] = ["sroffset", "srlimit"].map((name) => Number(searchParams.get(name)));
  const words = searchParams.get("srsearch");
  const all = Array.from({ length: RESULTS }, (_, at) => ({
    ns: 0,
    title: at === 0 ? words : `${words} in practice ${at}`,
    snippet: `<span class="searchmatch">${words}</span> is a subject`,
  }));
  const more = offset + limit < RESULTS && { continue: { sroffset: offset + limit, continue: "-||" } };
  return [
    "application/json",
    JSON.stringify({ ...more, query: { search: all.slice(offset, offset + limit) } }),
  ];
}

export async function startWikimedia({ limited = true, latencyMs = 20 } = {}) {
  const count = () => ({ search: 0, site: 0, media: 0, formulas: 0 });
  const [asked, open, refused] = [count(), count(), count()];
  const times: Record<Service, number[]> = { search: [], site: [], media: [], formulas: [] };
  /** A status put here is the answer to every request for that service. */
  const answers: Partial<Record<Service, number>> = {};

  const serve =
    (service: Service, reply: (url: URL) => Reply | Promise<Reply>): Route =>
    async (response, { headers }, url) => {
      const now = performance.now();
      const { atOnce, paces } = limitsFor(/\(.*(@|https?:).*\)/.test(headers["user-agent"] ?? ""))[service];
      const isTooSoon = paces.some(
        ([requests, seconds]) => now - (times[service].at(-requests) ?? -Infinity) < seconds * 1000,
      );
      const status = answers[service] ?? (limited && (open[service] >= atOnce || isTooSoon) ? 429 : 200);
      asked[service]++;
      if (status !== 200) {
        refused[service]++;
        return response
          .writeHead(status, { "content-type": "text/html", ...(status === 429 && { "retry-after": "11" }) })
          .end("<!DOCTYPE html><title>Wikimedia Error</title>");
      }
      times[service].push(now);
      open[service]++;
      const [[type, body]] = await Promise.all([reply(url), sleep(latencyMs)]);
      open[service]--;
      response.writeHead(200, { "content-type": type, "access-control-allow-origin": "*" }).end(body);
    };

  const media = await startSite({ "*": serve("media", picture) });
  const formulas = await startSite({ "*": serve("formulas", () => ["image/svg+xml", FORMULA]) });
  const wiki = (edition: string) =>
    startSite({
      "/w/api.php": serve("search", search),
      "/robots.txt": serve("site", () => [
        "text/plain",
        "User-agent: *\nAllow: /w/load.php?\nDisallow: /w/\nDisallow: /api/\n",
      ]),
      "/w/load.php": serve("site", (url) =>
        url.searchParams.get("only") === "styles" ? ["text/css", WIKI_STYLES] : ["text/javascript", ""],
      ),
      "*": serve("site", (url) => {
        if (!url.pathname.startsWith("/wiki/")) return picture(url);
        const title = decodeURIComponent(url.pathname.slice("/wiki/".length)).replaceAll("_", " ");
        return [
          "text/html; charset=UTF-8",
          wikiArticle(title + edition, { media: media.url, formulas: formulas.url }),
        ];
      }),
    });
  const [simple, english] = await Promise.all([wiki(" for beginners"), wiki("")]);
  return {
    ...{ simple, english, media, asked, refused, answers },
    /** The settings that make these Legible's providers, at its default pace. */
    settings: {
      LEGIBLE_PROVIDERS: "simple-wikipedia,wikipedia",
      LEGIBLE_SIMPLE_WIKIPEDIA_URL: simple.url,
      LEGIBLE_WIKIPEDIA_URL: english.url,
      LEGIBLE_RATE_LIMIT: "",
    },
    close() {
      for (const site of [simple, english, media, formulas]) site.close();
    },
  };
}
