// The whole of what a target holds, be it a learner's own text or a page.
import { LRUCache } from "lru-cache";
import { type Analyser, refuseAsTooHard } from "@/lib/analysis/analyser";
import type { Problem } from "@/lib/analysis/analysis";
import type { Parts } from "@/lib/features/parts";
import { documentRowOf, visibleDocument } from "@/lib/learners/documents";
import type { Learner } from "@/lib/learners/learners";
import { documentIdOf, type Target } from "@/lib/learners/target";
import type { Omission } from "@/lib/page/omissions";
import { Refusal } from "@/lib/refusal";

export type Content = { title: string; html: string; omissions?: Omission[] };

export type ContentOf = (target: Target, learner: Learner) => Promise<Content | Problem>;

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
    ttl: 10 * 60_000,
    ttlAutopurge: true,
    ignoreFetchAbort: true,
    fetchMethod: async (url) =>
      extractWhole(analyser, { body: (await web.fetchPage(url)).body, contentType: "application/pdf", url }),
  });

  return async (target, learner) => {
    const id = documentIdOf(target);
    if (id !== null) {
      const key = await visibleDocument(db, learner.id, id);
      return (key && (await documentRowOf(db, key))) ?? "not-found";
    }
    const analysis = await analyser.shared(target, "text", { learnerId: learner.id });
    const { content, format, problem } = analysis?.extract ?? {};
    if (content && format === "pdf") return pdfs.forceFetch(target).catch(({ code }) => code as Problem);
    return content?.page ?? problem ?? "busy";
  };
}
