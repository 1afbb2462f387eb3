import { openGlossary } from "@/lib/gloss/glossary";
import { once } from "@/lib/once";
import { lemmaOf } from "@/lib/vocabulary/lemma";
import { localEncoder } from "@/models/training/senses/cases";

const encoder = once(localEncoder);

/** A glossary whose model runs in this process. `read` lists the sentences that it was given. */
export function openTestGlossary(folder = "no such folder") {
  const read: string[] = [];
  const glossary = openGlossary(folder, {
    async encode(sentences, laterMs) {
      read.push(...sentences);
      return (await encoder())(sentences, laterMs);
    },
    warm() {},
  });
  return {
    ...glossary,
    read,
    glossOf: async (request, text = {}) => (await glossary.glosses([request], text))[0],
  };
}

/** The word in brackets. */
export function marked(text: string) {
  const [start, end] = [text.indexOf("["), text.indexOf("]") - 1];
  const sentence = text.replace(/[[\]]/g, "");
  return { lemma: lemmaOf(sentence.slice(start, end)), sentence, start, end };
}
