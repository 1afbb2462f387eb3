import { isAdRequest } from "@/lib/visibility/ad-filters";
import { captureLook, type Look } from "@/lib/visibility/capture";
import type { Tab } from "@/lib/web/browser";
import type { Session } from "@/lib/web/devtools";
import { WebFailure } from "@/lib/web/failure";
import { render } from "@/lib/web/render";
import { type Analysis, asPicture, FAILURE_LIFE_MS } from "../analysis";
import { problemFrom, type Tools } from "./tools";

/** Renders a page without its ads and trackers, whose slots are measured empty. */
export function inBrowser<Found>(
  url: string,
  html: string,
  { web, tabs, renders, priority }: Tools,
  inspect: (cdp: Session) => Promise<Found>,
): Promise<Found> {
  const fetchAsset = (asset: string): ReturnType<typeof web.fetchAsset> =>
    isAdRequest(asset, url) ? Promise.reject(new WebFailure("disallowed")) : web.fetchAsset(asset, url);
  const attempt = (): Promise<Found> => render(tabs, { url, html, fetchAsset }, inspect);
  // A crash is often another page's doing, so each page gets a second try.
  const again = (failure: WebFailure): Promise<Found> =>
    failure.code === "browser-crashed" ? attempt() : Promise.reject(failure);
  return renders.add(() => attempt().catch(again), { priority });
}

const FACES = ["serif", "sans-serif", "system-ui", "Arial", "Georgia", "Verdana"];
const REHEARSAL = `<!doctype html><body style="max-width:50em"><h1>Plants</h1>${FACES.map(
  (face) =>
    `<h2>Light</h2><p style="font-family:${face}">${"A <b>leaf</b> makes <i>sugar</i> with the light of the sun. ".repeat(9)}`,
).join("")}`;

/** Has a new tab's process load its fonts, compile the probe and draw once, before a learner is waiting. */
export async function rehearse({ cdp, frameId }: Tab): Promise<Look> {
  await cdp.send("Page.setDocumentContent", { frameId, html: REHEARSAL });
  return captureLook(cdp);
}

/** The tab is not used again, and scrolling back would have it draw a screen for nothing. */
export const lastLook = (cdp: Session): Promise<Look> => captureLook(cdp, { scrollBack: false });

export function lookFrom({ layout, screens }: Look, { versions }: Tools): Analysis["look"] {
  return {
    version: versions.look as string,
    // Styles that did not load may load next time.
    retryAt: layout.problem ? Date.now() + FAILURE_LIFE_MS : undefined,
    seen: { layout, screens: screens.map(({ top, jpeg }) => ({ top, picture: asPicture(jpeg, "jpeg") })) },
    problem: layout.problem,
  };
}

async function fetchSource(url: string, { web, pool, priority }: Tools): Promise<string> {
  const { body, headers } = await web.fetchPage(url);
  const contentType = headers["content-type"] ?? "";
  return (await pool.run("extract", [{ body, contentType, url }], priority)).extraction.source ?? "";
}

export async function look({ extract }: Analysis, tools: Tools): Promise<Partial<Analysis>> {
  const version = tools.versions.look as string;
  if (extract.format !== "html") return { look: { version, seen: null, problem: null } };
  try {
    const html = extract.source ?? (await fetchSource(extract.finalUrl, tools));
    const seen = await inBrowser(extract.finalUrl, html, tools, lastLook);
    return { extract: { ...extract, source: null }, look: lookFrom(seen, tools), judge: undefined };
  } catch (error) {
    const retryAt = Date.now() + FAILURE_LIFE_MS;
    return { look: { version, retryAt, seen: null, problem: problemFrom(error) }, judge: undefined };
  }
}

export async function judge(
  { look }: Analysis,
  { pool, versions, priority }: Tools,
): Promise<Partial<Analysis>> {
  const unjudged = { version: versions.judge as string, visibility: null, heatMaps: [], problem: null };
  if (!look?.seen || look.problem) return { judge: unjudged };
  const screens = look.seen.screens.map(({ top, picture }) => ({ top, jpeg: picture.bytes }));
  try {
    const { heatMaps, ...visibility } = await pool.run("judgeLook", [{ ...look.seen, screens }], priority);
    return { judge: { ...unjudged, visibility, heatMaps: heatMaps.map((png) => asPicture(png, "png")) } };
  } catch (error) {
    return { judge: { ...unjudged, retryAt: Date.now() + FAILURE_LIFE_MS, problem: problemFrom(error) } };
  }
}
