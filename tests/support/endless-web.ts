// A web that is new for every query, and what a search of it must come to.
import { expect } from "vitest";
import { article, json, PROSE, type Route, startSite } from "./site";

/** Each query finds ten pages of its own. Those of a query that starts with "held" arrive when `release` is called. */
export async function startEndlessWeb() {
  const held: (() => void)[] = [];
  const site = await startSite({
    "/robots.txt": "",
    "/search"(response, request, url) {
      const query = url.searchParams.get("q");
      const pages = url.searchParams.get("pageno") === "1" ? [...Array(10).keys()] : [];
      const results = pages.map((page) => ({
        url: `${url.origin}/${query}/${page}`,
        title: `${query} ${page}`,
      }));
      (json({ results }) as Exclude<Route, string>)(response, request, url);
    },
    "*"(response, _request, { pathname }) {
      const send = () =>
        response.writeHead(200, { "content-type": "text/html" }).end(article(PROSE, pathname));
      if (pathname.startsWith("/held") && holding) held.push(send);
      else send();
    },
  });
  let holding = true;
  return {
    ...site,
    held,
    release() {
      holding = false;
      for (const send of held.splice(0)) send();
    },
    hold() {
      holding = true;
    },
    fetchesOf: (query: string) => site.requests.filter(({ path }) => path.startsWith(`/${query}/`)).length,
  };
}

export function expectRanked({ results }, count = 10) {
  expect(results.map(({ problem, visibility }) => problem ?? typeof visibility?.score)).toEqual(
    Array(count).fill("number"),
  );
}

export function expectRankedOrExplained({ results }) {
  expect(results.length).toBeGreaterThan(0);
  for (const { problem, visibility } of results) expect(visibility ?? problem?.message).toBeTruthy();
}
