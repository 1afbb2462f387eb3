// Wikipedia, SearXNG and Brave on one loopback server, for trying settings.
import { article, json, type Route, startSite } from "./site";

export const BRAVE_KEY = "BSA-zanzibar";

export async function startServices() {
  const reply = (value, status?): Exclude<Route, string> => json(value, status) as never;
  const site = await startSite({
    "/w/api.php": json({ query: { search: [{ title: "Water", snippet: "" }] } }),
    "/search": (response, request, url) =>
      reply({ results: [{ url: `${url.origin}/wiki/Water` }] })(response, request, url),
    "/res/v1/web/search": (response, request, url) =>
      reply({}, request.headers["x-subscription-token"] === BRAVE_KEY ? 200 : 422)(response, request, url),
    "/wiki/Water": article(),
  });
  const settings = { LEGIBLE_PROVIDERS: "", LEGIBLE_WIKIPEDIA_URL: site.url, LEGIBLE_BRAVE_URL: site.url };
  return { ...site, settings };
}
