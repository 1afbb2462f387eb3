// The whole of what a target holds, be it a learner's own text or a page.
import { createHash } from "node:crypto";
import { LRUCache } from "lru-cache";
import { type Analyser, refuseAsTooHard } from "@/lib/analysis/analyser";
import type { Problem } from "@/lib/analysis/analysis";
import type { Parts } from "@/lib/features/parts";
import { type DocumentKey, documentRowOf, visibleDocument } from "@/lib/learners/documents";
import type { Learner } from "@/lib/learners/learners";
import { type Target, urlOf } from "@/lib/learners/target";
import type { Omission } from "@/lib/page/omissions";
import { Refusal } from "@/lib/refusal";

/** `document` is where a learner's own text is stored. */
export type Content = { title: string; html: string; omissions?: Omission[]; document?: DocumentKey };

export type ContentOf = (target: Target, learner: Learner) => Promise<Content | Problem>;

/** What is worked out from a text is kept for a while, since a class opens the same page together. */
const BRIEFLY = { ttl: 10 * 60_000, ttlAutopurge: true, ignoreFetchAbort: true } as const;

/** A cache that makes each missing value once, with the function that it is given as its context. */
export function briefCache<Value extends object>(
  maxSize: number,
  sizeCalculation: (value: Value) => number,
): (key: string, make: () => Promise<Value>) => Promise<Value> {
  const cache = new LRUCache<string, Value, () => Promise<Value>>({
    ...BRIEFLY,
    maxSize,
    sizeCalculation,
    fetchMethod: (_key, _stale, { context: make }) => make(),
  });
  return (key, make) => cache.forceFetch(key, { context: make });
}

export const hashOfText = ({ html }: Content): string => createHash("sha1").update(html).digest("base64");

/** All of a document, where an analysis holds only its first pages. */
export async function extractWhole(
  { pool }: Analyser,
  document: { body: Buffer; contentType: string; url: string },
): Promise<Content> {
  const content = await pool.run("extractWhole", [document]).catch(refuseAsTooHard);
  if (typeof content === "string") throw new Refusal(content, (t) => t.problems[content]);
  return content;
}

export function createContentOf({ db, analyser, web }: Parts): ContentOf {
  // An analysis holds only a PDF's first pages.
  const pdfs = new LRUCache<string, Content>({
    max: 5,
    ...BRIEFLY,
    fetchMethod: async (url) =>
      extractWhole(analyser, { body: (await web.fetchPage(url)).body, contentType: "application/pdf", url }),
  });

  return async (target, learner) => {
    if (!urlOf(target)) {
      const document = await visibleDocument(db, learner.id, target);
      const row = document && (await documentRowOf(db, document));
      return row ? { ...row, document } : "not-found";
    }
    const analysis = await analyser.shared(target, "text", { learnerId: learner.id });
    const { content, format, problem } = analysis?.extract ?? {};
    if (content && format === "pdf") return pdfs.forceFetch(target).catch(({ code }) => code as Problem);
    return content?.page ?? problem ?? "busy";
  };
}
