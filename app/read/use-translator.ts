// Translates a sentence with the browser's own Translator, or else with the site's translation server.
import { useEffect, useState } from "react";
import type { Translated, Translating } from "@/lib/features/reader";
import { ask } from "../_components/ask";

/** The first use may download a model. */
const BROWSER_TIMEOUT_MS = 120_000;

type Pair = { sourceLanguage: string; targetLanguage: string };
declare const Translator:
  | {
      availability(pair: Pair): Promise<string | null>;
      create(
        options: Pair & { signal: AbortSignal },
      ): Promise<{ translate(text: string): Promise<string>; destroy(): void }>;
    }
  | undefined;

export type Translate = (sentence: string) => Promise<Translated>;

const pairFor = (language: string): Pair => ({ sourceLanguage: "en", targetLanguage: language });

async function browserTranslates(language: string): Promise<boolean> {
  if (typeof Translator === "undefined") return false;
  const availability = await Translator.availability(pairFor(language)).catch(() => null);
  return availability !== null && availability !== "unavailable";
}

async function inBrowser(sentence: string, language: string): Promise<Translated> {
  const signal = AbortSignal.timeout(BROWSER_TIMEOUT_MS);
  const translator = await (Translator as NonNullable<typeof Translator>).create({
    ...pairFor(language),
    signal,
  });
  return { text: await translator.translate(sentence).finally(() => translator.destroy()) };
}

const onServer: Translate = async (sentence) =>
  (await ask<Translated>("translation", { sentence })) ?? { problem: "unreachable" };

/** Null where there is no way to translate. */
export function useTranslator({ language, hasServer }: Translating): Translate | null {
  const [hasOwn, setHasOwn] = useState(false);
  useEffect(() => {
    if (language) void browserTranslates(language).then(setHasOwn);
  }, [language]);

  if (!language) return null;
  if (!hasOwn) return hasServer ? onServer : null;
  return (sentence) =>
    inBrowser(sentence, language).catch(() => (hasServer ? onServer(sentence) : { problem: "browser" }));
}
