import { captureLook, type Look } from "@/lib/visibility/capture";
import type { Tab } from "@/lib/web/browser";
import type { Session } from "@/lib/web/devtools";
import { isPutOff, type WebFailure, type WebProblem } from "@/lib/web/failure";
import { render } from "@/lib/web/render";
import { type Analysis, asPicture, type Delay, delayedBy, FAILURE_LIFE_MS, retryTimeFor } from "../analysis";
import { type PageFiles, pageFiles } from "./page-files";
import { cardFigures } from "./picture";
import { fileOf, problemFrom, type Tools } from "./tools";

/** A style sheet that fails this many times more is one that the page's visitors do without too. */
const TRIES_FOR_STYLES = 2;

/** `delays` has the cause for each file that should come next time. */
export type Seen = Look & { delays: WebProblem[] };

type Visit = { url: string; html: string; figure?: string; before?: Delay };

/** The tab is not used again, and scrolling back would have it draw a screen for nothing. */
async function lastLook(
  cdp: Session,
  { url, before }: Visit,
  { skipped, delayed }: PageFiles,
): Promise<Seen> {
  const isNew = (before?.tries ?? -1) + 1 < TRIES_FOR_STYLES;
  // Another site that does not answer may be gone for good.
  const isAwaited = ([address, cause]: [string, WebProblem]): boolean =>
    isPutOff(cause) ||
    (isNew && (cause === "server-error" || new URL(address).origin === new URL(url).origin));
  const delays = [...delayed];
  const awaited = delays.filter(isAwaited).map(([address]) => address);
  const look = await captureLook(cdp, {
    isScreenSize: true,
    scrollBack: false,
    skipped: [...skipped],
    awaited,
  });
  return { ...look, delays: delays.map(([, cause]) => cause) };
}

/** Renders a page without its ads and trackers. `inspect` is given the function that takes the page's look. */
export function inBrowser<Found>(
  visit: Visit,
  { web, tabs, renders, pool, priority }: Tools,
  inspect: (cdp: Session, takeLook: () => Promise<Seen>) => Promise<Found>,
): Promise<Found> {
  const { url, html, figure } = visit;
  function attempt(): Promise<Found> {
    const files = pageFiles(url, html, web, figure);
    return render(tabs, { url, html, fetchAsset: files.fetchAsset }, (cdp) =>
      inspect(cdp, () => lastLook(cdp, visit, files)),
    );
  }
  // A crash is often another page's doing, so each page gets a second try.
  const again = (failure: WebFailure): Promise<Found> =>
    failure.code === "browser-crashed" ? attempt() : Promise.reject(failure);
  // Answers are made before pages are drawn. A page that is still being fetched holds up no other.
  return renders.add(() => pool.turn(priority).then(attempt).catch(again), { priority });
}

const FACES = ["serif", "sans-serif", "system-ui", "Arial", "Georgia", "Verdana"];
const REHEARSAL = `<!doctype html><body style="max-width:50em"><h1>Plants</h1>${FACES.map(
  (face) =>
    `<h2>Light</h2><p style="font-family:${face}">${"A <b>leaf</b> makes <i>sugar</i> with the light of the sun. ".repeat(9)}`,
).join("")}`;

/** Has a new tab's process load its fonts, compile the probe and draw once, before a learner is waiting. */
export async function rehearse({ cdp, frameId }: Tab): Promise<Look> {
  await cdp.send("Page.setDocumentContent", { frameId, html: REHEARSAL });
  return captureLook(cdp, { isScreenSize: true });
}

export function lookFrom(
  { layout, screens, delays }: Seen,
  { versions }: Tools,
  before?: Delay,
): NonNullable<Analysis["look"]> {
  const { delay, retryAt } = delayedBy(delays, before);
  const isUnstyled = layout.problem === "styles-missing" && delay;
  const problem = isUnstyled && isPutOff(delay.cause) ? delay.cause : layout.problem;
  return {
    version: versions.look as string,
    delay,
    // Styles that did not load may load next time, and the first next time is the next search.
    retryAt: isUnstyled && !before ? Date.now() + 1 : problem ? retryTimeFor(problem) : retryAt,
    seen: {
      layout,
      screens: screens.map(({ jpeg, ...place }) => ({ ...place, picture: asPicture(jpeg, "jpeg") })),
    },
    problem,
  };
}

export async function fetchSource(url: string, { web, pool, priority }: Tools): Promise<string> {
  const { body, headers } = await web.fetchPage(url, {}, priority);
  const contentType = headers["content-type"] ?? "";
  return (await pool.run("extract", [{ body, contentType, url }], priority)).extraction.source ?? "";
}

async function pdfLook(analysis: Analysis, tools: Tools): Promise<NonNullable<Analysis["look"]>> {
  const version = tools.versions.look as string;
  try {
    const seen = await tools.pool.run("lookAtPdf", [await fileOf(analysis, tools)], tools.priority);
    if (typeof seen === "string") return { version, seen: null, problem: seen };
    // Unlike a web page, the same file looks the same next time.
    return { ...lookFrom({ ...seen, delays: [] }, tools), retryAt: undefined };
  } catch (error) {
    const problem = problemFrom(error);
    return { version, retryAt: retryTimeFor(problem), seen: null, problem };
  }
}

export async function look(analysis: Analysis, tools: Tools): Promise<Partial<Analysis>> {
  const { extract } = analysis;
  const version = tools.versions.look as string;
  if (extract.format === "pdf") return { look: await pdfLook(analysis, tools), judge: undefined };
  if (extract.format !== "html") return { look: { version, seen: null, problem: null } };
  const last = analysis.look?.version === version ? analysis.look : undefined;
  const good = last?.seen && !last.problem ? last : undefined;
  const before = last?.delay;
  try {
    const html = extract.source ?? (await fetchSource(extract.finalUrl, tools));
    const visit = { url: extract.finalUrl, html, figure: cardFigures(analysis)[0]?.url, before };
    const look = lookFrom(await inBrowser(visit, tools, (_, takeLook) => takeLook()), tools, before);
    // A look that lacked pictures gives way only to one that lacks fewer.
    if (good && (look.problem || look.delay?.tries)) return { look: { ...good, ...triedAgain(before) } };
    // Its score stays on the card until the new one is made.
    const judge = good && analysis.judge && { ...analysis.judge, version: "" };
    return { extract: { ...extract, source: look.delay ? html : null }, look, judge };
  } catch (error) {
    if (good) return { look: { ...good, ...triedAgain(before) } };
    const problem = problemFrom(error);
    return { look: { version, retryAt: retryTimeFor(problem), seen: null, problem }, judge: undefined };
  }
}

const triedAgain = (delay: Delay | undefined): ReturnType<typeof delayedBy> =>
  delayedBy(delay ? Array(delay.files).fill(delay.cause) : [], delay);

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
