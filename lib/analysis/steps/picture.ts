import { EMBEDDED } from "@/lib/page/embedded";
import type { Figure } from "@/lib/page/types";
import { figureLabel, rankFigures } from "@/lib/thumbnail/figures";
import { CHARACTERS_FOR_TERMS } from "@/lib/thumbnail/key-terms";
import type { KeyTerm } from "@/lib/thumbnail/types";
import { isAdRequest } from "@/lib/visibility/ad-filters";
import { isPutOff, passingCause, type WebProblem } from "@/lib/web/failure";
import type { AssetUse } from "@/lib/web/types";
import {
  type Analysis,
  asPicture,
  delayedBy,
  ILLUSTRATION,
  type PageContent,
  preciseNow,
  shortDigest,
  type Thumbnail,
  type TriedFigures,
} from "../analysis";
import { fileOf, type Tools } from "./tools";

const FIGURES_TRIED = 3;
const OPENING_CHARACTERS = 600;
const FIGURE_PATIENCE_MS = 3000;
/** Ranking waits for a picture, so only a quick site is asked for another figure in place of an unreadable one. */
const READABLE_PATIENCE_MS = 500;
/** Sooner than for a look, as it takes one request and no render. */
const FIRST_RETRY_MS = 10_000;

async function figureBytes(
  url: string,
  analysis: Analysis,
  tools: Tools,
  use: AssetUse,
): Promise<Uint8Array | null> {
  if (url.startsWith("data:")) return (await fetch(url)).bytes();
  if (url.startsWith(EMBEDDED) && analysis.extract.format === "pdf") {
    const file = await fileOf(analysis, tools);
    return tools.pool.run("embeddedPicture", [file, url.slice(EMBEDDED.length)], tools.priority);
  }
  const { status, body } = await tools.web.fetchAsset(url, analysis.extract.finalUrl, { use });
  return status === 200 ? body : null;
}

const currentPicture = ({ picture }: Analysis, { versions }: Tools): Analysis["picture"] =>
  picture?.version === versions.picture ? picture : undefined;

/** The first of the figures that loads and can be read on a card. `delays` has the cause if a better one may come later. */
export async function firstFigure(
  figures: Figure[],
  analysis: Analysis,
  tools: Tools,
  use: AssetUse,
): Promise<{ thumbnail: Thumbnail | null; delays: WebProblem[]; tried: TriedFigures }> {
  const pageUrl = analysis.extract.finalUrl;
  let [fetchingMs, patience] = [0, FIGURE_PATIENCE_MS];
  const delays: WebProblem[] = [];
  const last = currentPicture(analysis, tools);
  const tried: TriedFigures = {};
  for (const figure of figures.filter(({ url }) => !isAdRequest(url, pageUrl)).slice(0, FIGURES_TRIED)) {
    if (fetchingMs > patience || delays.some(isPutOff)) break;
    const key = shortDigest(figure.url);
    const outcome = last?.tried?.[key];
    if (outcome) tried[key] = outcome;
    if (outcome === "unreadable") continue;
    if (last && outcome === "taken") return { thumbnail: last.thumbnail, delays, tried };
    const start = Date.now();
    const fitted = await figureBytes(figure.url, analysis, tools, use)
      .finally(() => (fetchingMs += Date.now() - start))
      .then((bytes) => bytes && tools.pool.run("fitFigure", [bytes, figureLabel(figure)], tools.priority))
      .catch((error) => void delays.push(...[passingCause(error) ?? []].flat()));
    if (fitted === "unreadable") {
      tried[key] = "unreadable";
      if (use === "figure") patience = READABLE_PATIENCE_MS;
    } else if (fitted) {
      tried[key] = "taken";
      const { bytes, ...fit } = fitted;
      return {
        thumbnail: { source: "figure", picture: asPicture(bytes, "webp"), figure: fit },
        delays,
        tried,
      };
    }
  }
  return { thumbnail: null, delays, tried };
}

/** The page's figures that would suit its card, best first. */
export function cardFigures({ extract }: Analysis): Figure[] {
  const { title, prose, figures } = (extract.content as PageContent).page;
  return rankFigures(figures, `${title}\n${prose.slice(0, OPENING_CHARACTERS)}`);
}

function findKeyTerms({ extract }: Analysis, { pool, priority }: Tools): Promise<KeyTerm[]> {
  const { title, prose, headings } = (extract.content as PageContent).page;
  // Without them the card still gets a pattern.
  return pool
    .run("keyTermsOf", [{ title, prose: prose.slice(0, CHARACTERS_FOR_TERMS), headings }], priority)
    .catch(() => []);
}

/** The picture that needs no model: the page's best figure, or else an illustration. */
export async function picture(
  analysis: Analysis,
  tools: Tools,
  use: AssetUse = "figure",
): Promise<Partial<Analysis>> {
  const version = tools.versions.picture as string;
  const last = currentPicture(analysis, tools);
  const [terms, found] = await Promise.all([
    last?.terms ?? findKeyTerms(analysis, tools),
    firstFigure(cardFigures(analysis), analysis, tools, use),
  ]);
  const thumbnail = found.thumbnail ?? last?.thumbnail ?? ILLUSTRATION;
  const { delay, retryAt } = delayedBy(found.delays, last?.delay, FIRST_RETRY_MS);
  return {
    picture: {
      ...{ version, delay, retryAt, thumbnail, terms, tried: found.tried },
      madeAt: last?.madeAt ?? preciseNow(),
    },
  };
}
