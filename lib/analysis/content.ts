// All that is worked out from a page's text when it is extracted.
import type { PageText } from "@/lib/page/types";
import { cutSentences, type PageSentence } from "@/lib/passages/cut";
import { type Sketch, sketchOf } from "@/lib/ranking/same-text";
import { type Topic, topicOf } from "@/lib/ranking/topic";
import { scanSentences } from "@/lib/text/sentences";
import { profileOf, type TextProfile } from "@/lib/vocabulary/profile";
import { tokensOf } from "@/lib/vocabulary/tokens";

export type PageContent = {
  page: PageText;
  profile: TextProfile;
  topic: Topic;
  sentences: PageSentence[];
  sketch: Sketch;
};

export function contentOf(page: PageText): PageContent {
  const sentences = scanSentences(page.prose);
  const tokens = tokensOf(sentences);
  return {
    page,
    profile: profileOf(sentences, tokens),
    topic: topicOf(page.text),
    sentences: cutSentences(page, sentences, tokens),
    sketch: sketchOf(tokens.map(({ lemma }) => lemma)),
  };
}
