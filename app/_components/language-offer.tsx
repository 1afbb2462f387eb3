import Negotiator from "negotiator";
import { headers } from "next/headers";
import type { ReactElement } from "react";
import { offerOf } from "@/messages/language-offer";
import type { RequestContext } from "../_server/context";
import { ActionForm } from "./action-form";
import { chooseGlossLanguage } from "./language-offer-action";

/** Offers glosses in the browser's language, until the learner has answered or named a language in Settings. */
export async function LanguageOffer({
  context: { legible, learner, locale },
}: {
  context: RequestContext;
}): Promise<ReactElement | null> {
  const { glossLanguage, firstLanguage } = learner.preferences;
  if (glossLanguage || firstLanguage) return null;
  const accepted = (await headers()).get("accept-language") ?? "en";
  // Many learners put English first in their browser, and their own language after it.
  const language = new Negotiator({ headers: { "accept-language": accepted } })
    .languages()
    .map((tag) => tag.replace(/-.*/, "").toLowerCase())
    .find((code) => code !== "en" && legible.reader.glossLanguages().includes(code));
  // Glosses already follow the site's language.
  if (!language || language === locale) return null;
  const { texts, writtenIn } = offerOf(language);
  const [question, yes, no] = texts;
  return (
    <ActionForm action={chooseGlossLanguage} className="grid gap-2">
      <div
        lang={writtenIn}
        dir="auto"
        className="flex flex-wrap items-center gap-x-3 gap-y-1.5 rounded-2xl bg-tint py-2 ps-4 pe-2 text-[0.9375rem]"
      >
        <p className="min-w-56 flex-1">{question}</p>
        <div className="flex items-center gap-3">
          <button
            type="submit"
            name="glossLanguage"
            value={language}
            className="button button-main button-small"
          >
            {yes}
          </button>
          <button type="submit" name="glossLanguage" value={locale} className="chip">
            {no}
          </button>
        </div>
      </div>
    </ActionForm>
  );
}
