// What is known of one page, for everybody, and which step would add to it.

import { createHash } from "node:crypto";
import type { Extraction, ExtractionProblem } from "@/lib/page/types";
import type {
  FittedFigure,
  KeyTerm,
  PageDescription,
  PictureSource,
  ThumbnailProblem,
} from "@/lib/thumbnail/types";
import type { VisibilityProblem } from "@/lib/visibility/boxes";
import type { Layout } from "@/lib/visibility/layout";
import type { Visibility } from "@/lib/visibility/types";
import { isPutOff, type WebProblem } from "@/lib/web/failure";
import type { Validators } from "@/lib/web/web";
import type { PageContent } from "./content";

export const STAGES = ["results", "text", "answer", "ranked", "thumbnails"] as const;
export type Stage = (typeof STAGES)[number];

export type Problem = WebProblem | ExtractionProblem | VisibilityProblem | "too-hard" | "broken-install";

export type PictureProblem = ThumbnailProblem | "models-busy" | "models-failed";

/** `name` comes from the bytes, so a browser may keep the picture for good. */
export type Picture = { name: string; bytes: Uint8Array };

/** A step's output is made again when the code has another `version`, or after `retryAt`. */
type Made = { version: string; retryAt?: number };

/** A step that had to do without some files: why, how many, and how often it has since been tried to no avail. */
export type Delay = { cause: WebProblem; files: number; tries: number };
type MadeWithFiles = Made & { delay?: Delay };

export type { PageContent };

export type Analysis = {
  url: string;
  extract: Made & {
    /** After redirects. */
    finalUrl: string;
    validators: Validators;
    bodyHash: string;
    format: Extraction["format"];
    title: string;
    language: string | null;
    /** The HTML, kept until the page has been rendered with all its files. */
    source: string | null;
    content: PageContent | null;
    problem: Problem | null;
  };
  look?: MadeWithFiles & {
    seen: { layout: Layout; screens: { top: number; page?: number; picture: Picture }[] } | null;
    problem: Problem | null;
  };
  judge?: Made & { visibility: Visibility | null; heatMaps: Picture[]; problem: Problem | null };
  /** The picture that needs no model. `describe` and `generate` may bring a better one. */
  picture?: MadeWithFiles & {
    thumbnail: Thumbnail | null;
    terms?: KeyTerm[];
    madeAt?: number;
    tried?: TriedFigures;
  };
  describe?: MadeWithFiles & {
    terms?: KeyTerm[];
    madeAt?: number;
    description: Pick<PageDescription, "prompt" | "candidates" | "summary"> | null;
    thumbnail: Thumbnail | null;
    problem: PictureProblem | null;
  };
  generate?: Made & { thumbnail: Thumbnail | null; problem: ThumbnailProblem | null };
};

/** An illustration has no `picture`: it is drawn from the key terms when it is asked for, to suit its list. */
export type Thumbnail = { source: PictureSource; picture?: Picture; figure?: FittedFigure };

export const ILLUSTRATION: Thumbnail = { source: "illustration" };

/** What became of each figure that was fetched, by the digest of its address. */
export type TriedFigures = Record<string, "taken" | "unreadable">;

export type Step = Exclude<keyof Analysis, "url">;

/** The version of each step's code and model. A step that is not set up has none, and is left out. */
export type Versions = Record<Step, string | null>;

const STEPS_UNTIL: Record<Stage, Step[]> = {
  results: [],
  text: ["extract"],
  // Matching passages to a query is no step of a page's analysis.
  answer: ["extract"],
  ranked: ["extract", "look", "judge", "picture"],
  thumbnails: ["extract", "look", "judge", "picture", "describe", "generate"],
};

/** How far someone wants a page analysed. */
export type JobOptions = {
  until: Stage;
  /** When it was asked for. Output that was due to be retried by then is made again, unless `noRefresh`. */
  asOf: number;
  noRefresh?: boolean;
  /** The page's place in every queue: higher goes first. */
  priority: number;
};

/** A page whose text cannot be read goes no further, except that a scan can still be looked at. */
const canTake = (step: Step, problem: Problem | null | undefined): boolean =>
  !problem || step === "extract" || (problem === "scanned" && (step === "look" || step === "judge"));

export function stepsLeft(
  analysis: Analysis | undefined,
  { until, asOf, noRefresh }: JobOptions,
  versions: Versions,
): Step[] {
  return STEPS_UNTIL[until].filter((step) => {
    if (versions[step] === null || !canTake(step, analysis?.extract.problem)) return false;
    const made = analysis?.[step];
    return !made || made.version !== versions[step] || (!noRefresh && (made.retryAt ?? Infinity) <= asOf);
  });
}

export function problemOf({ extract, look, judge }: Analysis): Problem | null {
  return extract.problem ?? look?.problem ?? judge?.problem ?? null;
}

export function thumbnailOf({ generate, describe, picture }: Analysis): Thumbnail | null {
  return generate?.thumbnail ?? describe?.thumbnail ?? picture?.thumbnail ?? null;
}

export function picturesOf(analysis: Analysis): Picture[] {
  const { look, judge, picture, describe, generate } = analysis;
  return [
    ...(look?.seen?.screens.map((screen) => screen.picture) ?? []),
    ...(judge?.heatMaps ?? []),
    ...[picture, describe, generate].flatMap((step) => step?.thumbnail?.picture ?? []),
  ];
}

/** Finer than a millisecond, as a list goes by the order in which its pictures came. */
export const preciseNow = (): number => performance.timeOrigin + performance.now();

export const shortDigest = (data: Uint8Array | string): string =>
  createHash("sha256").update(data).digest("hex").slice(0, 16);

export function asPicture(bytes: Uint8Array, format: "jpeg" | "png" | "webp"): Picture {
  return { name: `${shortDigest(bytes)}.${format}`, bytes };
}

export const FAILURE_LIFE_MS = 60_000;

const LAST_RETRY_MS = 24 * 3600_000;

/** What was put off stands only for those who were already waiting. */
export const retryTimeFor = (problem: Problem): number =>
  Date.now() + (isPutOff(problem) ? 1 : FAILURE_LIFE_MS);

/** When to try again for files that did not come. Each try that brings none of them makes the wait four times as long. */
export function delayedBy(
  causes: WebProblem[],
  before: Delay | undefined,
  firstWaitMs = FAILURE_LIFE_MS,
): Pick<MadeWithFiles, "delay" | "retryAt"> {
  const cause = causes.find((cause) => cause.startsWith("wikimedia")) ?? causes[0];
  if (!cause) return { delay: undefined, retryAt: undefined };
  const tries = before && causes.length >= before.files ? before.tries + 1 : 0;
  // Legible's own pace is no reason to think that they will never come.
  const waitMs = firstWaitMs * 4 ** (cause === "busy" ? Math.min(tries, 2) : tries);
  return {
    delay: { cause, files: causes.length, tries },
    retryAt: Date.now() + Math.min(waitMs, LAST_RETRY_MS),
  };
}

/** The analysis of a page that could not be fetched or read. */
export function failedAnalysis(url: string, problem: Problem, version: string): Analysis {
  return {
    url,
    extract: {
      version,
      retryAt: retryTimeFor(problem),
      finalUrl: url,
      validators: {},
      bodyHash: "",
      format: "other",
      title: "",
      language: null,
      source: null,
      content: null,
      problem,
    },
  };
}
