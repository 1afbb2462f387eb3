import type { Omission } from "./omissions";
import type { Element } from "./tree";

/** Raise it whenever the same bytes would be read differently, so that stored readings are made again. */
export const EXTRACTION_VERSION = 4;

export type PageKind = "article" | "documentation" | "shop" | "forum" | "links" | "other";

/** `explanatory` is the probability that the page explains something. */
export type PageType = { explanatory: number; kind: PageKind };

/** A picture inside the main content. `url` is absolute or `embedded:`, and is the real picture where the page loads it lazily. */
export type Figure = { url: string; alt: string; caption: string; width?: number; height?: number };

export type PageText = {
  title: string;
  /** The main text as a browser shows it, one block a line. */
  text: string;
  /** The lines of `text` that are language: no code, formulas or tables of symbols. Coverage counts these. */
  prose: string;
  headings: string[];
  figures: Figure[];
  /** The main content as HTML with absolute addresses. Not sanitised. */
  html: string;
  language: string;
  canonicalUrl: string | null;
  type: PageType;
  /** What the document holds that could not be read. */
  omissions?: Omission[];
};

/** What the extractor of a file's format returns. */
export type FileText = { title: string; content: Element; figures?: Figure[]; omissions?: Omission[] };

export type ExtractionProblem =
  | "bot-check"
  | "cookie-wall"
  | "not-english"
  | "no-text"
  | "unsupported-type"
  | "old-word"
  | "locked-office"
  | "broken-file"
  | "locked"
  | "password"
  | "scanned"
  | "too-complex";

export type Extraction = {
  format:
    | "html"
    | "pdf"
    | "epub"
    | "word"
    | "markdown"
    | "subtitles"
    | "text"
    | "old-word"
    | "locked-office"
    | "other";
  /** The decoded source of an HTML page, for the browser to render without fetching it again. */
  source: string | null;
  /** Scripts may write more text than the source holds, so the page should be read again once rendered. */
  needsRendering: boolean;
  /** Set when the page is only there to send the browser to this address. */
  forwardsTo?: string;
} & (
  | { page: PageText; problem: null }
  | { page: null; problem: ExtractionProblem; title: string; language: string | null }
);
