import { barrierOf } from "./barriers";
import { removeClutter } from "./clutter";
import { decode } from "./decode";
import { figuresOf } from "./figures";
import { readHead } from "./head";
import { languageOf } from "./language";
import { TooComplex } from "./limits";
import { mainContent } from "./main-content";
import { parseHtml } from "./parse";
import { readPdf } from "./pdf";
import { paragraphsOf } from "./plain-text";
import { countWords, linesOf } from "./prose";
import { tidyContent } from "./tidy";
import { titleOf } from "./title";
import { type Element, element, toHtml } from "./tree";
import type { Reading, ReadingProblem } from "./types";
import { visibleBody } from "./visible";

export const READER_VERSION = 1;

type Origin = Pick<Reading, "format" | "source" | "needsRendering">;

function refusal(
  origin: Origin,
  problem: ReadingProblem,
  title = "",
  language: string | null = null,
): Reading {
  return { ...origin, page: null, problem, title, language };
}

function finish(origin: Origin, title: string, content: Element, canonicalUrl: string | null): Reading {
  const lines = linesOf(content);
  if (countWords(lines.prose) < 3) return refusal(origin, "no-text", title);
  const language = languageOf(lines.prose);
  if (language !== "en") return refusal(origin, "not-english", title, language);
  // Until the classifier is fitted, longer prose counts as likelier to explain.
  const type = { explanatory: Math.min(0.9, 0.5 + countWords(lines.prose) / 1000), kind: "other" as const };
  return {
    ...origin,
    problem: null,
    page: {
      title,
      ...lines,
      figures: figuresOf(content),
      html: toHtml(content),
      language,
      canonicalUrl,
      type,
    },
  };
}

export function readHtml(html: string, url: string): Reading {
  try {
    const document = parseHtml(html);
    const head = readHead(document, url);
    const body = visibleBody(document, head.css);
    const shown = linesOf(body).text;
    removeClutter(body);
    const title = titleOf(head, body, url);
    const content = tidyContent(mainContent(body), head.base);
    const { text } = linesOf(content);
    const origin: Origin = {
      format: "html",
      source: html,
      needsRendering: head.hasScripts && countWords(text) < 50,
    };
    const barrier = barrierOf(title, text, shown);
    return barrier ? refusal(origin, barrier, title) : finish(origin, title, content, head.canonicalUrl);
  } catch (error) {
    if (!(error instanceof TooComplex)) throw error;
    return refusal({ format: "html", source: null, needsRendering: false }, "too-complex");
  }
}

export async function readDocument({
  body,
  contentType,
  url,
}: {
  body: Uint8Array;
  contentType: string;
  url: string;
}): Promise<Reading> {
  const origin = { source: null, needsRendering: false };
  if (Buffer.from(body.subarray(0, 5)).toString() === "%PDF-") {
    const pdf = await readPdf(body).catch(() => null);
    return pdf
      ? finish({ ...origin, format: "pdf" }, pdf.title, pdf.content, null)
      : refusal({ ...origin, format: "pdf" }, "broken-file");
  }
  if (/html|^$/i.test(contentType)) return readHtml(decode(body, contentType), url);
  if (/^text\/plain/i.test(contentType))
    return finish(
      { ...origin, format: "text" },
      "",
      element("div", paragraphsOf(decode(body, contentType))),
      null,
    );
  return refusal({ ...origin, format: "other" }, "unsupported-type");
}
