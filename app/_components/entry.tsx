import type { ReactElement } from "react";
import type { Entry } from "@/lib/features/reader";
import type { LiveMessages } from "@/messages/live";
import { SayButton } from "./say-button";

type Props = {
  entry: Entry;
  word: string;
  language: string;
  t: LiveMessages;
  /** Shows only the sense that is meant, or both when that is in doubt. */
  brief?: boolean;
  /** Makes each sense a button. */
  onChoose?(sense: string): void;
};

type EntrySense = Entry["parts"][number]["senses"][number];

function SenseText({ gloss, definition, synonyms, examples }: Omit<EntrySense, "key">): ReactElement {
  return (
    <>
      {gloss && gloss.text !== definition && (
        <b lang={gloss.language} className="block font-semibold">
          <bdi>{gloss.text}</bdi>
        </b>
      )}
      <span lang="en" className="block text-[0.9375rem]">
        {definition}
        {synonyms.length > 0 && <span className="text-soft"> = {synonyms.slice(0, 4).join(", ")}</span>}
        {examples[0] && <q className="hint block">{examples[0]}</q>}
      </span>
    </>
  );
}

export function EntryView({ entry, word, language, t, brief, onChoose }: Props): ReactElement {
  const { meant, parts, gloss, translations } = entry;
  const senses = parts.flatMap(({ partOfSpeech, senses }) =>
    senses.map((sense) => ({ ...sense, partOfSpeech })),
  );
  const inDoubt = senses.length > 0 && meant.length !== 1;
  const choose = senses.length > 1 ? onChoose : undefined;
  return (
    <div className="grid gap-1.5">
      <div className="flex flex-wrap items-center gap-x-3 pr-10">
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
      {translations.length > 0 && (
        <p lang={language}>
          <bdi>{translations.slice(0, brief ? 2 : 12).join(" · ")}</bdi>
        </p>
      )}
      {translations.length === 0 && gloss && (
        <p lang={gloss.language} className="font-semibold text-new">
          <bdi>{gloss.text}</bdi>
        </p>
      )}
      {choose && <p className="hint">{inDoubt ? t.pickToSettle : t.pickToChange}</p>}
      {!choose && inDoubt && <p className="hint">{t.notSure}</p>}
      {brief
        ? senses
            .filter(({ key }) => meant.includes(key))
            .map(({ key, partOfSpeech, definition }) => (
              <p key={key} className="flex gap-2">
                <span className="shrink-0 text-soft">{t.partsOfSpeech[partOfSpeech]}</span>{" "}
                <span lang="en">{definition}</span>
              </p>
            ))
        : parts.map(({ partOfSpeech, senses }) => (
            <div key={partOfSpeech} className="mt-2">
              <p className="text-soft">{t.partsOfSpeech[partOfSpeech]}</p>
              <ol className="grid gap-1.5">
                {senses.map(({ key, ...sense }) => (
                  <li key={key}>
                    {choose ? (
                      <button
                        type="button"
                        aria-pressed={meant.length === 1 && meant[0] === key}
                        onClick={() => choose(key)}
                        className="w-full cursor-pointer rounded-xl border border-line px-3 py-2 text-left hover:bg-wash aria-pressed:border-accent aria-pressed:bg-tint"
                      >
                        <SenseText {...sense} />
                      </button>
                    ) : (
                      <SenseText {...sense} />
                    )}
                  </li>
                ))}
              </ol>
            </div>
          ))}
    </div>
  );
}
