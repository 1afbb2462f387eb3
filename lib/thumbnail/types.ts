import type { ModelProblem } from "@/lib/inference/download";
import type { Figure } from "@/lib/page/types";

/** Stored beside a page's description. Raise it when the models, the tables or the choice change. */
export const THUMBNAIL_VERSION = 1;

export type PictureSource = "generated" | "figure" | "illustration" | "screenshot";

/** A possible prompt. `good` is the forest's probability that it makes a good picture. */
export type Candidate = { text: string; origin: "title" | "summary"; good: number };

export type PageDescription = {
  prompt: string;
  /** The chosen one first, then by falling `good`. */
  candidates: Candidate[];
  /** A whole sentence that is faithful to the page, or null when no summary is fit to show. */
  summary: string | null;
  /** The figures that fit the prompt, best first. */
  figures: Figure[];
  /** Names of icons for `illustrate`, best first. */
  icons: string[];
  /** Why Hugging Face did not write the summaries although a token is set. The local T5 did instead. */
  problem: ServiceProblem | null;
};

/** Why an outside service gave nothing. */
export type ServiceProblem =
  | "token-refused"
  | "no-credit"
  | "busy"
  | "too-slow"
  | "unreachable"
  | "service-error"
  | "not-an-image"
  | "daily-cap";

export type ThumbnailProblem = ServiceProblem | ModelProblem;
