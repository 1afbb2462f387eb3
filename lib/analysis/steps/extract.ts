import { createHash } from "node:crypto";
import { isPutOff, WebFailure } from "@/lib/web/failure";
import { writtenHtml } from "@/lib/web/render";
import type { Fetched } from "@/lib/web/types";
import { type Analysis, FAILURE_LIFE_MS, failedAnalysis, type Problem } from "../analysis";
import type { ExtractedPage } from "../processes/page-process";
import { inBrowser, lookFrom } from "./look";
import { AHEAD_OF_LATER_STEPS, problemFrom, type Tools } from "./tools";

const MAX_FORWARDS = 2;
const LIFE_MS = 24 * 3600_000;
/** These say that the page is gone, or may no longer be read. Any other failure may pass. */
const LASTING: Problem[] = [
  "not-found",
  "forbidden",
  "disallowed",
  "private-address",
  "bad-address",
  "not-english",
];

/** Reads a page again once its scripts have run. That same visit gives its look. */
async function extractScripted(
  first: ExtractedPage,
  url: string,
  tools: Tools,
): Promise<ExtractedPage & Pick<Analysis, "look">> {
  try {
    const [html, look] = await inBrowser(
      { url, html: first.extraction.source ?? "" },
      tools,
      async (cdp, takeLook) => {
        return [await writtenHtml(cdp), await takeLook()] as const;
      },
    );
    const written = await tools.pool.run("extractHtml", [html, url], tools.priority);
    // The script that writes its text may be one that was put off.
    const putOff = look.delays.find(isPutOff);
    if (putOff && !written.content) throw new WebFailure(putOff);
    return { ...written, look: lookFrom(look, tools) };
  } catch (error) {
    if (first.extraction.problem === "no-text") throw error;
    return first;
  }
}

async function extractFetched(url: string, fetched: Fetched, tools: Tools, forwards = 0): Promise<Analysis> {
  const document = {
    body: fetched.body,
    contentType: fetched.headers["content-type"] ?? "",
    url: fetched.url,
  };
  const first = await tools.pool.run("extract", [document], tools.priority + AHEAD_OF_LATER_STEPS);
  const { forwardsTo } = first.extraction;
  if (forwardsTo) {
    if (forwards >= MAX_FORWARDS) throw new WebFailure("redirect-loop");
    return extractFetched(
      url,
      await tools.web.fetchPage(forwardsTo, {}, tools.priority),
      tools,
      forwards + 1,
    );
  }
  const { extraction, content, look } = first.extraction.needsRendering
    ? await extractScripted(first, fetched.url, tools)
    : { ...first, look: undefined };
  const { title, language } = extraction.page ?? extraction;
  const bodyHash = hashOf(fetched);
  if (extraction.format === "pdf") tools.files.hold({ finalUrl: fetched.url, bodyHash }, fetched.body);
  return {
    url,
    extract: {
      version: tools.versions.extract as string,
      retryAt: Date.now() + (content && !fetched.local ? LIFE_MS : FAILURE_LIFE_MS),
      finalUrl: fetched.url,
      // They are sent to `url`, where those of a page that it forwards to mean nothing.
      validators:
        forwards > 0 ? {} : { etag: fetched.headers.etag, lastModified: fetched.headers["last-modified"] },
      bodyHash,
      format: extraction.format,
      title,
      language,
      source: content && !look ? extraction.source : null,
      content,
      problem: extraction.problem,
    },
    look: content ? look : undefined,
  };
}

const hashOf = ({ body }: Fetched): string => createHash("sha1").update(body).digest("base64");

const until = (retryAt: number, analysis: Analysis): Analysis => ({
  ...analysis,
  extract: { ...analysis.extract, retryAt },
});

async function extractAgain(url: string, current: Analysis | undefined, tools: Tools): Promise<Analysis> {
  try {
    const fetched = await tools.web.fetchPage(url, current?.extract.validators, tools.priority);
    if (current && (fetched.status === 304 || hashOf(fetched) === current.extract.bodyHash))
      return until(Date.now() + (fetched.local ? FAILURE_LIFE_MS : LIFE_MS), current);
    return await extractFetched(url, fetched, tools);
  } catch (error) {
    return failedAnalysis(url, problemFrom(error), tools.versions.extract as string);
  }
}

/** Fetches and reads a page. If it has not changed since `before`, the later steps' work is kept. */
export async function extract(url: string, before: Analysis | undefined, tools: Tools): Promise<Analysis> {
  const current =
    before?.extract.content && before.extract.version === tools.versions.extract ? before : undefined;
  const analysis = await extractAgain(url, current, tools);
  if (!before) return analysis;
  const { problem, bodyHash } = analysis.extract;
  if (!problem || problem === "scanned") {
    if (bodyHash !== before.extract.bodyHash) return analysis;
    return { ...before, extract: analysis.extract, look: before.look ?? analysis.look };
  }
  if (current && !LASTING.includes(problem)) return until(Date.now() + FAILURE_LIFE_MS, current);
  // A picture may have been paid for, so it is kept in case the same page comes back.
  const { describe, generate } = before;
  if (!generate?.thumbnail) return analysis;
  return { url, extract: { ...analysis.extract, bodyHash: before.extract.bodyHash }, describe, generate };
}
