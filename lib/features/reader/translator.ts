// Translates a sentence with a LibreTranslate server, where the site has one.
import { z } from "zod";
import type { Parts } from "@/lib/features/parts";
import { languageOfTag } from "@/lib/gloss/languages";
import { checked, shortText } from "@/lib/input";
import type { Learner } from "@/lib/learners/learners";
import { log } from "@/lib/log";
import { Refusal } from "@/lib/refusal";
import { LONGEST_SENTENCE } from "@/lib/text/occurrence";

const TIMEOUT_MS = 10_000;

/** `language` is null until the learner has named one besides English. */
export type Translating = { language: string | null; hasServer: boolean };
export type TranslationProblem = "browser" | "unreachable" | "language" | "key" | "busy" | "slow" | "server";
export type Translated = { text: string } | { problem: TranslationProblem };

export type SentenceTranslator = {
  offerFor(learner: Learner): Translating;
  translate(learner: Learner, given: unknown): Promise<Translated>;
};

const request = z.object({ sentence: shortText(2 * LONGEST_SENTENCE) });
const reply = z.object({ translatedText: z.string().max(20 * LONGEST_SENTENCE) });
const STATUSES: Record<number, TranslationProblem> = { 400: "language", 403: "key", 429: "busy" };

/** Somebody who takes their glosses in English may still want a hard sentence in their first language. */
const ownLanguage = ({ preferences, locale }: Learner): string | null =>
  [preferences.glossLanguage, preferences.firstLanguage, locale]
    .map((tag) => languageOfTag(tag ?? "en"))
    .find((language) => language !== "en") ?? null;

export function createTranslator({ settings, web }: Parts, timeoutMs = TIMEOUT_MS): SentenceTranslator {
  const { LEGIBLE_LIBRETRANSLATE_URL: server, LEGIBLE_LIBRETRANSLATE_KEY: key } = settings;

  async function send(sentence: string, language: string): Promise<Translated> {
    const response = await web.services.fetch(`${server}/translate`, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify({ q: sentence, source: "en", target: language, format: "text", api_key: key }),
      signal: AbortSignal.timeout(timeoutMs),
    });
    if (response.ok) return { text: reply.parse(await response.json()).translatedText };
    // A server that wants a key and gets none answers 400 too.
    const wantsKey = /api key/i.test(await response.text());
    return { problem: wantsKey ? "key" : (STATUSES[response.status] ?? "server") };
  }

  return {
    offerFor: (learner) => ({ language: ownLanguage(learner), hasServer: server !== undefined }),
    async translate(learner, given) {
      const { sentence } = checked(request, given);
      const language = ownLanguage(learner);
      if (!server || !language) throw new Refusal("not-found", (t) => t.errors.notFound, 404);
      const translated = await send(sentence, language).catch(
        ({ name }): Translated => ({ problem: name === "TimeoutError" ? "slow" : "server" }),
      );
      if ("problem" in translated) log.warn(translated, "The translation server gave no translation");
      return translated;
    },
  };
}
