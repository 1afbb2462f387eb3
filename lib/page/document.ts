import { barrierOf } from "./barriers";
import { decode } from "./decode";
import { extractEpub } from "./epub";
import { extractBare, type MainText, mainTextOf } from "./extract";
import { formatOf } from "./format";
import { languageOf } from "./language";
import { Locked, TooComplex } from "./limits";
import type { Omission } from "./omissions";
import { pageFeatures } from "./page-features";
import { pageTypeOf } from "./page-type";
import { extractPdf, UnreadablePdf } from "./pdf";
import { paragraphsOf } from "./plain-text";
import { hasWords } from "./prose";
import { type Element, element, toHtml } from "./tree";
import type { Extraction, ExtractionProblem } from "./types";

const FEWEST_WORDS = 3;
/** A page with scripts and fewer words than this may be a shell that the scripts fill. */
const SHELL_WORDS = 80;
const LONGEST_FIRST_LINE_TITLE = 120;

/** What the extractor of a file's format returns. */
type FileText = { title: string; content: Element; omissions?: Omission[] };

type Origin = Pick<Extraction, "format" | "source" | "needsRendering" | "forwardsTo">;

/** Reads whatever a server sent. A document that cannot be read gives a `problem`, not an error. */
export async function extractDocument({
  body,
  contentType,
  url,
  whole,
}: {
  body: Uint8Array;
  contentType: string;
  url: string;
  /** The document is to be read by a person, and not only scored, so none of it may be left out. */
  whole?: boolean;
}): Promise<Extraction> {
  const format = formatOf(body, contentType);
  const origin = { format, source: null, needsRendering: false };
  if (format === "other") return refusal(origin, "unsupported-type");
  if (format === "html") return extractHtml(decode(body, contentType), url);

  let extract: MainText & Pick<FileText, "omissions">;
  try {
    const { title, content, omissions }: FileText =
      format === "pdf"
        ? await extractPdf(body, whole)
        : format === "epub"
          ? await extractEpub(body)
          : { title: "", content: element("div", paragraphsOf(decode(body, contentType))) };
    extract = { ...extractBare(title, content), omissions };
  } catch (error) {
    if (error instanceof Locked) return refusal(origin, "locked");
    if (error instanceof UnreadablePdf) return refusal(origin, error.problem);
    return refusal(origin, error instanceof TooComplex ? "too-complex" : "broken-file");
  }
  const [firstLine = ""] = extract.lines.text.split("\n", 1);
  if (firstLine.length <= LONGEST_FIRST_LINE_TITLE) extract.title ||= firstLine;
  return judge(origin, extract);
}

/** Reads a page's source, or its DOM once rendered. */
export function extractHtml(html: string, url: string): Extraction {
  try {
    const extract = mainTextOf(html, url);
    const { title, lines, surroundings } = extract;
    const barrier = barrierOf(title, lines.text, surroundings.shown);
    // Running a bot check's scripts would be an attempt to get past it.
    const isShell = barrier !== "bot-check" && !hasWords(lines.text, SHELL_WORDS);
    const { hasScripts, refreshUrl } = surroundings.head;
    const origin: Origin = { format: "html", source: html, needsRendering: isShell && hasScripts };
    if (isShell && refreshUrl && refreshUrl !== url) origin.forwardsTo = refreshUrl;
    return barrier ? refusal(origin, barrier, title) : judge(origin, extract);
  } catch (error) {
    if (!(error instanceof TooComplex)) throw error;
    return refusal({ format: "html", source: null, needsRendering: false }, "too-complex");
  }
}

function judge(origin: Origin, extract: MainText & Pick<FileText, "omissions">): Extraction {
  const { title, content, lines, figures, surroundings, omissions } = extract;
  if (!hasWords(lines.prose, FEWEST_WORDS)) return refusal(origin, "no-text", title);
  const language = languageOf(lines.prose);
  if (language !== "en") return refusal(origin, "not-english", title, language);
  const canonicalUrl = surroundings?.head.canonicalUrl ?? null;
  const type = pageTypeOf(pageFeatures(extract));
  return {
    ...origin,
    problem: null,
    page: { title, ...lines, figures, html: toHtml(content), language, canonicalUrl, type, omissions },
  };
}

function refusal(
  origin: Origin,
  problem: ExtractionProblem,
  title = "",
  language: string | null = null,
): Extraction {
  return { ...origin, page: null, problem, title, language };
}
