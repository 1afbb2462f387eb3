import type { ReactElement } from "react";
import type { Entry } from "@/lib/features/reader";
import type { LiveMessages } from "@/messages/live";
import { SayButton } from "./say-button";

/** With `brief`, only the first sense is shown. */
type Props = { entry: Entry; word: string; language: string; t: LiveMessages; brief?: boolean };

export function EntryView({ entry, word, language, t, brief }: Props): ReactElement {
  const most = brief ? 1 : undefined;
  return (
    <div className="grid gap-1.5">
      <div className="flex flex-wrap items-center gap-x-3">
        <h2 lang="en" className="heading">
          {word}
        </h2>
        {entry.pronunciation && (
          <span className={`font-[system-ui] text-soft ${brief ? "max-sm:hidden" : ""}`}>
            /{entry.pronunciation}/
          </span>
        )}
        <SayButton word={word} />
      </div>
      {entry.translations.length > 0 && (
        <p lang={language}>{entry.translations.slice(0, brief ? 2 : 12).join(" / ")}</p>
      )}
      {entry.translations.length === 0 && entry.gloss && (
        <p lang="en" className="font-semibold text-new">
          {entry.gloss}
        </p>
      )}
      {entry.parts.slice(0, most).map(({ partOfSpeech, senses }) => (
        <div key={partOfSpeech} className={brief ? "flex gap-2" : "mt-2"}>
          <p className="shrink-0 text-soft">{t.partsOfSpeech[partOfSpeech]}</p>
          <ol lang="en" className={brief ? "" : "grid list-decimal gap-1.5 pl-6"}>
            {senses.slice(0, most).map(({ definition, synonyms, examples }) => (
              <li key={definition}>
                {definition}
                {!brief && synonyms.length > 0 && (
                  <span className="text-soft"> = {synonyms.slice(0, 4).join(", ")}</span>
                )}
                {!brief && examples[0] && <q className="hint block">{examples[0]}</q>}
              </li>
            ))}
          </ol>
        </div>
      ))}
    </div>
  );
}
