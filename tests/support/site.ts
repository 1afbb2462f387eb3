// Loopback servers that stand in for the web.
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { shippedPath } from "@/lib/paths";
import { serveFrom } from "@/lib/web/folder";

export type Route = string | ((response: ServerResponse, request: IncomingMessage, url: URL) => unknown);
export type Site = Awaited<ReturnType<typeof startSite>>;

/** A string is served as HTML. The route "*" takes what no other does. */
export async function startSite(routes: Record<string, Route> = {}, host = "127.0.0.1", port = 0) {
  const requests: (IncomingMessage & { path: string; query: URLSearchParams })[] = [];
  let connections = 0;
  const server = createServer((request, response) => {
    const url = new URL(request.url ?? "/", `http://${request.headers.host}`);
    requests.push(Object.assign(request, { path: url.pathname, query: url.searchParams }));
    const route = routes[url.pathname] ?? routes["*"];
    if (route === undefined) response.writeHead(404).end();
    else if (typeof route === "string") response.writeHead(200, { "content-type": "text/html" }).end(route);
    else route(response, request, url);
  }).on("connection", () => connections++);
  await once(server.listen(port, host), "listening");
  return {
    url: `http://${host}:${(server.address() as AddressInfo).port}`,
    server,
    routes,
    requests,
    connections: () => connections,
    count: (path: string) => requests.filter((request) => request.path === path).length,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}

export const json =
  (value: unknown, status = 200): Route =>
  (response) =>
    response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(value));

export const status =
  (code: number, headers = {}): Route =>
  (response) =>
    response.writeHead(code, headers).end();

export const PROSE = `<p>Green plants make their own food. A leaf takes in light from the sun, water from the roots and
  carbon dioxide from the air. It turns them into sugar, and gives off oxygen. We call this photosynthesis.</p>
  <p>The work is done in chloroplasts. Each chloroplast holds a green pigment, which absorbs red and blue light.
  Almost every animal depends on this process, because animals eat the sugar that plants have stored.</p>`;

export const article = (body = PROSE, title = "Photosynthesis", head = "") =>
  `<!doctype html><html lang="en"><head><meta charset="utf-8"><title>${title}</title>${head}</head>
  <body><article><h1>${title}</h1>${body}</article></body></html>`;

/** The sample pages as a site, with a SearXNG at `/search` that finds them by the first word of their file names. */
export function startSampleWeb(routes: Record<string, Route> = {}) {
  const folder = shippedPath("samples");
  const pages = readdirSync(folder)
    .filter((name) => name.endsWith(".html"))
    .map((name) => {
      const html = readFileSync(`${folder}/${name}`, "utf8");
      const [title, content] = [/<title>(.*?)<\/title>/s, /name="description" content="(.*?)"/s].map(
        (part) => html.match(part)?.[1],
      );
      return { name, title, content };
    });
  return startSite({
    "/search"(response, request, url) {
      const [topic = ""] = url.searchParams.get("q")?.toLowerCase().split(" ") ?? [];
      const found = pages.filter(({ name }) => topic === "everything" || name.startsWith(topic));
      const results =
        url.searchParams.get("pageno") === "1"
          ? found.map((page) => ({ ...page, url: `${url.origin}/${page.name}` }))
          : [];
      (json({ results }) as Exclude<Route, string>)(response, request, url);
    },
    async "*"(response, _request, url) {
      const { status, headers, body } = await serveFrom(folder, url.pathname, url.href);
      response.writeHead(status, headers).end(body);
    },
    ...routes,
  });
}
