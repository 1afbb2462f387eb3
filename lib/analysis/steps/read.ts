import { createHash } from "node:crypto";
import { WebFailure } from "@/lib/web/failure";
import { writtenHtml } from "@/lib/web/render";
import type { Fetched } from "@/lib/web/types";
import { type Analysis, FAILURE_LIFE_MS, failedAnalysis } from "../analysis";
import type { PageReading } from "../processes/page-process";
import { inBrowser, lastLook, lookFrom } from "./look";
import { problemFrom, type Tools } from "./tools";

const MAX_FORWARDS = 2;
const LIFE_MS = 24 * 3600_000;
const AHEAD_OF_LATER_STEPS = 3600_000;

/** Reads a page again once its scripts have run. That same visit gives its look. */
async function readScripted(
  first: PageReading,
  url: string,
  tools: Tools,
): Promise<PageReading & Pick<Analysis, "look">> {
  try {
    const [html, look] = await inBrowser(url, first.reading.source ?? "", tools, async (cdp) => {
      return [await writtenHtml(cdp), await lastLook(cdp)] as const;
    });
    return {
      ...(await tools.pages.run("readHtml", [html, url], tools.priority)),
      look: lookFrom(look, tools),
    };
  } catch (error) {
    if (first.reading.problem === "no-text") throw error;
    return first;
  }
}

async function readFetched(url: string, fetched: Fetched, tools: Tools, forwards = 0): Promise<Analysis> {
  const document = {
    body: fetched.body,
    contentType: fetched.headers["content-type"] ?? "",
    url: fetched.url,
  };
  const first = await tools.pages.run("read", [document], tools.priority + AHEAD_OF_LATER_STEPS);
  const { forwardsTo } = first.reading;
  if (forwardsTo) {
    if (forwards >= MAX_FORWARDS) throw new WebFailure("redirect-loop");
    return readFetched(url, await tools.web.fetchPage(forwardsTo), tools, forwards + 1);
  }
  const { reading, content, look } = first.reading.needsRendering
    ? await readScripted(first, fetched.url, tools)
    : { ...first, look: undefined };
  const { title, language } = reading.page ?? reading;
  return {
    url,
    read: {
      version: tools.versions.read as string,
      retryAt: Date.now() + (content && !fetched.local ? LIFE_MS : FAILURE_LIFE_MS),
      finalUrl: fetched.url,
      validators: { etag: fetched.headers.etag, lastModified: fetched.headers["last-modified"] },
      bodyHash: hashOf(fetched),
      format: reading.format,
      title,
      language,
      source: content && !look ? reading.source : null,
      content,
      problem: reading.problem,
    },
    look: content ? look : undefined,
  };
}

const hashOf = ({ body }: Fetched): string => createHash("sha1").update(body).digest("base64");

/** Fetches and reads a page. If it has not changed since `before`, the later steps' work is kept. */
export async function read(url: string, before: Analysis | undefined, tools: Tools): Promise<Analysis> {
  const version = tools.versions.read as string;
  const current = before?.read.content && before.read.version === version ? before : undefined;
  try {
    const fetched = await tools.web.fetchPage(url, current?.read.validators);
    const unchanged = fetched.status === 304 || hashOf(fetched) === before?.read.bodyHash;
    if (current && unchanged) {
      const retryAt = Date.now() + (fetched.local ? FAILURE_LIFE_MS : LIFE_MS);
      return { ...current, read: { ...current.read, retryAt } };
    }
    const analysis = await readFetched(url, fetched, tools);
    return unchanged && before?.read.content && analysis.read.content
      ? { ...before, read: analysis.read }
      : analysis;
  } catch (error) {
    return failedAnalysis(url, problemFrom(error), version);
  }
}
