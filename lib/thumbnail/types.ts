import type { ModelProblem } from "@/lib/inference/download";
import type { Figure } from "@/lib/page/types";

/** Stored beside a page's description. Raise it when the models, the tables or the choice change. */
export const THUMBNAIL_VERSION = 1;
/** Raise it when pictures are chosen or drawn differently from the same prompts. */
export const PICTURE_VERSION = 2;

export const CARD = { width: 400, height: 300 };
/** In a list a figure has this much of the height, and a line of key terms the rest. */
export const FIGURE_WINDOW = 244;

export type FittedFigure = {
  /** Shrinks it into its window, where `ground` is the colour around it. */
  zoom: number;
  ground: string;
  /** The figure in a few grey pixels, by which another page's copy is known. */
  likeness: number[];
  /** The lemmas of what its page says of it. */
  caption: string[];
};

/** A noun or noun phrase as its page writes it. `icon` is a picture of it, in the sense that it has there. */
export type KeyTerm = { text: string; lemmas: string[]; weight: number; icon?: string };

/** What is lettered, the largest first; the term whose icon is drawn; and the number of its colours and pattern. */
export type Design = { terms: KeyTerm[]; pictured?: KeyTerm; look: number };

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
  /** The page's key terms, weighed again by its summaries. The best is first. */
  terms: KeyTerm[];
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
