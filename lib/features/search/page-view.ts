import { type Analysis, type Problem, problemOf } from "@/lib/analysis/analysis";
import type { Hit } from "@/lib/providers/provider";
import type { LearnerModel } from "@/lib/vocabulary/model";
import { type Readability, readabilityOf } from "@/lib/vocabulary/readability";

const SNIPPET_CHARACTERS = 240;

/** A page as one learner sees it. */
export type PageView = {
  hit: Hit;
  analysis: Analysis | undefined;
  settled: boolean;
  problem: Problem | null;
  readability: Readability | null;
};

export function pageViewOf(model: LearnerModel, url: string, analysis: Analysis | undefined): PageView {
  const content = analysis?.extract.content;
  const snippet = content?.page.prose.slice(0, SNIPPET_CHARACTERS).replace(/\s+/g, " ") ?? "";
  return {
    hit: { url, title: analysis?.extract.title || url, snippet },
    analysis,
    settled: true,
    problem: analysis ? problemOf(analysis) : null,
    readability: content ? readabilityOf(content.profile, model) : null,
  };
}
