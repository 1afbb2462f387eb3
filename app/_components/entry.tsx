import type { ReactElement } from "react";
import type { Entry } from "@/lib/features/reader";
import type { LiveMessages } from "@/messages/live";
import { SayButton } from "./say-button";

type EntrySense = Entry["parts"][number]["senses"][number];

function SenseText({ gloss, definition, synonyms, examples }: Omit<EntrySense, "key">): ReactElement {
  return (
    <>
      {gloss && gloss.text !== definition && (
        <b lang={gloss.language} translate="no" className="block font-semibold">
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

type Props = { entry: Entry; t: LiveMessages };

export const sensesOfEntry = ({ parts }: Entry) =>
  parts.flatMap(({ partOfSpeech, senses }) => senses.map((sense) => ({ ...sense, partOfSpeech })));

export function WordHeading({
  word,
  pronunciation,
}: {
  word: string;
  pronunciation?: string | null;
}): ReactElement {
  return (
    <div className="flex flex-wrap items-center gap-x-3 pr-10">
      <h2 lang="en" translate="no" className="heading">
        {word}
      </h2>
      {pronunciation && (
        <span translate="no" className="font-[system-ui] text-soft">{`/${pronunciation}/`}</span>
      )}
      <SayButton word={word} />
    </div>
  );
}

/** The definition of the sense that is meant, or of both when that is in doubt. */
export function MeantSenses({ entry, t }: Props): ReactElement[] {
  return sensesOfEntry(entry)
    .filter(({ key }) => entry.meant.includes(key))
    .map(({ key, partOfSpeech, definition }) => (
      <p key={key}>
        <span className="mr-1 text-soft">{t.partsOfSpeech[partOfSpeech]}</span>{" "}
        <span lang="en">{definition}</span>
      </p>
    ));
}

/** Every sense. `onChoose` makes each a button. */
export function SenseList({
  entry: { meant, parts },
  t,
  onChoose,
}: Props & { onChoose?(sense: string): void }): ReactElement {
  return (
    <div className="grid grid-cols-1 gap-2">
      {onChoose && <p className="hint">{meant.length === 1 ? t.pickToChange : t.pickToSettle}</p>}
      {parts.map(({ partOfSpeech, senses }) => (
        <div key={partOfSpeech}>
          <p className="text-soft">{t.partsOfSpeech[partOfSpeech]}</p>
          <ol className="grid grid-cols-1 gap-1.5">
            {senses.map(({ key, ...sense }) => (
              <li key={key}>
                {onChoose ? (
                  <button
                    type="button"
                    aria-pressed={meant.length === 1 && meant[0] === key}
                    onClick={() => onChoose(key)}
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
