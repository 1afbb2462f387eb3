import {
  type Analysis,
  asPicture,
  delayedBy,
  FAILURE_LIFE_MS,
  ILLUSTRATION,
  type PageContent,
  preciseNow,
} from "../analysis";
import { firstFigure } from "./picture";
import type { Tools } from "./tools";

const GENERATOR_FAILURE_LIFE_MS = 3600_000;

/** Chooses the page's prompt, and by it the figure and the key terms. */
export async function describe(analysis: Analysis, tools: Tools): Promise<Partial<Analysis>> {
  const version = tools.versions.describe as string;
  const { page } = analysis.extract.content as PageContent;
  // Unlike in ranking, the newest search goes first: the learner has left the older ones.
  const described = await tools.describer.describe({ ...page, terms: analysis.picture?.terms }, tools.asOf);
  if (typeof described === "string") {
    const retryAt = Date.now() + FAILURE_LIFE_MS;
    return { describe: { version, retryAt, description: null, thumbnail: null, problem: described } };
  }
  const { figures, terms, problem, ...description } = described;
  const last = { ...tools, priority: -Infinity };
  const { thumbnail: figure, delays } = await firstFigure(figures, analysis, last, "late figure");
  // Until the figure comes, the card keeps the picture that it has.
  const thumbnail = figure ?? (delays.length > 0 ? null : ILLUSTRATION);
  return {
    describe: {
      version,
      ...delayedBy(delays, analysis.describe?.delay),
      description,
      terms,
      madeAt: analysis.describe?.madeAt ?? preciseNow(),
      thumbnail,
      problem,
    },
  };
}

export async function generate({ extract, describe }: Analysis, tools: Tools): Promise<Partial<Analysis>> {
  const version = tools.versions.generate as string;
  const prompt =
    describe?.description?.prompt ?? (extract.title || (extract.content as PageContent).page.prose);
  const { picture, problem } = await tools.describer.generate(prompt);
  return {
    generate: picture
      ? { version, thumbnail: { source: "generated", picture: asPicture(picture, "webp") }, problem }
      : { version, retryAt: Date.now() + GENERATOR_FAILURE_LIFE_MS, thumbnail: null, problem },
  };
}
