import { barrierOf } from "./barriers";
import { decode, decodeText } from "./decode";
import { extractEpub } from "./epub";
import { extractBare, type MainText, mainTextOf } from "./extract";
import { formatOf } from "./format";
import { languageOf } from "./language";
import { Locked, TooComplex, UnreadablePdf } from "./limits";
import { pageFeatures } from "./page-features";
import { pageTypeOf } from "./page-type";
import { paragraphsOf } from "./plain-text";
import { hasWords } from "./prose";
import { extractSubtitles } from "./subtitles";
import { element, toHtml } from "./tree";
import type { Extraction, ExtractionProblem, FileText } from "./types";
import { dropMissingFiles } from "./upload";

const FEWEST_WORDS = 3;
/** A page with scripts and fewer words than this may be a shell that the scripts fill. */
const SHELL_WORDS = 80;
const LONGEST_FIRST_LINE_TITLE = 120;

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
  const format = formatOf(body, contentType, url);
  const origin = { format, source: null, needsRendering: false };
  if (format === "other") return refusal(origin, "unsupported-type");
  if (format === "old-word" || format === "locked-office") return refusal(origin, format);
  if (format === "html") return extractHtml(decode(body, contentType), url, whole);

  const text = (): string => decodeText(body, contentType);
  const extractors: Record<typeof format, () => FileText | Promise<FileText>> = {
    epub: () => extractEpub(body),
    // Their libraries are large, and most processes never meet such a file.
    pdf: async () => (await import("./pdf")).extractPdf(body, whole),
    word: async () => (await import("./word")).extractWord(body),
    markdown: async () => (await import("./markdown")).extractMarkdown(text(), url),
    subtitles: () => extractSubtitles(text()),
    text: () => ({ title: "", content: element("div", paragraphsOf(text())) }),
  };
  let extract: MainText & Pick<FileText, "omissions">;
  try {
    const { title, content, figures = [], omissions } = await extractors[format]();
    extract = { ...extractBare(title, content), figures, omissions };
  } catch (error) {
    if (error instanceof Locked) return refusal(origin, "locked");
    if (error instanceof UnreadablePdf) return refusal(origin, error.problem);
    return refusal(origin, error instanceof TooComplex ? "too-complex" : "broken-file");
  }
  const [firstLine = ""] = extract.lines.text.split("\n", 1);
  if (format !== "subtitles" && firstLine.length <= LONGEST_FIRST_LINE_TITLE) extract.title ||= firstLine;
  return judge(origin, extract, whole);
}

/** Reads a page's source, or its DOM once rendered. */
export function extractHtml(html: string, url: string, whole = false): Extraction {
  try {
    const extract = mainTextOf(html, url);
    const { title, lines, surroundings } = extract;
    const barrier = barrierOf(title, lines.text, surroundings.shown);
    // Running a bot check's scripts would be an attempt to get past it.
    const isShell = barrier !== "bot-check" && !hasWords(lines.text, SHELL_WORDS);
    const { hasScripts, refreshUrl } = surroundings.head;
    const origin: Origin = { format: "html", source: html, needsRendering: isShell && hasScripts };
    if (isShell && refreshUrl && refreshUrl !== url) origin.forwardsTo = refreshUrl;
    return barrier ? refusal(origin, barrier, title) : judge(origin, extract, whole);
  } catch (error) {
    if (!(error instanceof TooComplex)) throw error;
    return refusal({ format: "html", source: null, needsRendering: false }, "too-complex");
  }
}

function judge(origin: Origin, extract: MainText & Pick<FileText, "omissions">, whole = false): Extraction {
  const { title, content, lines, figures, surroundings } = extract;
  if (!hasWords(lines.prose, FEWEST_WORDS)) return refusal(origin, "no-text", title);
  const language = languageOf(lines.prose);
  if (language !== "en") return refusal(origin, "not-english", title, language);
  const canonicalUrl = surroundings?.head.canonicalUrl ?? null;
  const type = pageTypeOf(pageFeatures(extract));
  const omissions = [...(extract.omissions ?? []), ...(whole ? dropMissingFiles(content) : [])];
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
