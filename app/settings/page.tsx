import { Languages } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { FIRST_LANGUAGES } from "@/lib/features/words/client";
import { LOCALES } from "@/messages";
import { ActionForm } from "../_components/action-form";
import { pageContext, titled } from "../_server/context";
import { setSiteRule } from "../search/actions";
import { WeightsForm } from "../search/weights";
import { saveSettings } from "./actions";

export const generateMetadata = titled((t) => t.site.settings);

function nameOf(language: string, writtenIn: string): string {
  const name = new Intl.DisplayNames(writtenIn, { type: "language" }).of(language) ?? language;
  return name.charAt(0).toUpperCase() + name.slice(1);
}

export default async function SettingsPage(): Promise<ReactElement> {
  const context = await pageContext();
  const {
    legible,
    learner: { preferences },
    locale,
    t,
  } = context;
  const choices = {
    locale: LOCALES,
    firstLanguage: [...new Set([...FIRST_LANGUAGES, ...legible.reader.glossLanguages().slice(1)])],
    glossLanguage: legible.reader.glossLanguages(),
  };
  // Each has a form of its own, so that changing one does not send what this tab last saw of the others.
  const setting = (name: string, control: ReactNode): ReactElement => (
    <ActionForm key={name} action={saveSettings} live className="grid gap-2">
      {control}
      <noscript>
        <button type="submit" className="button button-small">
          {t.site.save}
        </button>
      </noscript>
    </ActionForm>
  );
  return (
    <div className="mx-auto grid max-w-xl gap-5 pt-4">
      <h1 className="title">{t.site.settings}</h1>
      <section className="panel grid gap-5">
        {(Object.keys(choices) as (keyof typeof choices)[]).map((name) =>
          setting(
            name,
            <label className="label">
              {/* The icon, and each language's own name, are the way out of a language that one cannot read. */}
              <span className="flex items-center gap-2">
                {name === "locale" && <Languages aria-hidden className="size-5" />}
                {t.settings[name].label}
              </span>
              <select name={name} defaultValue={preferences[name] ?? ""} className="field">
                <option value="">{t.settings[name].unset}</option>
                {choices[name]
                  .map((code) => {
                    const lang = name === "locale" ? code : locale;
                    return { code, lang, text: nameOf(code, lang) };
                  })
                  .sort((a, b) => a.text.localeCompare(b.text, locale))
                  .map(({ code, lang, text }) => (
                    <option key={code} value={code} lang={lang}>
                      {text}
                    </option>
                  ))}
              </select>
            </label>,
          ),
        )}
        {setting(
          "keepHistory",
          <>
            {/* A box with no tick sends nothing. */}
            <input type="hidden" name="keepHistory" value="" />
            <label className="flex items-center gap-3 font-semibold">
              <input
                type="checkbox"
                name="keepHistory"
                defaultChecked={preferences.keepHistory}
                className="size-5 shrink-0"
              />{" "}
              {t.settings.keepHistory}
            </label>
          </>,
        )}
        <p className="hint">{t.settings.savedAtOnce}</p>
      </section>
      <section className="panel grid gap-3">
        <h2 className="heading">{t.results.tune}</h2>
        <WeightsForm context={context} />
      </section>
      <section className="panel grid grid-cols-1 gap-2">
        <h2 className="heading">{t.settings.sites}</h2>
        {preferences.sites.length === 0 && <p className="hint">{t.settings.noSites}</p>}
        {preferences.sites.map(({ host, rule }) => (
          <ActionForm key={host} action={setSiteRule} className="flex flex-wrap items-center gap-3">
            <p className="min-w-0 flex-1">
              {host} <span className="hint ml-1">{t.results.rules[rule]}</span>
            </p>
            <button type="submit" name="host" value={host} className="button button-small">
              {t.live.undo}
            </button>
          </ActionForm>
        ))}
      </section>
    </div>
  );
}
