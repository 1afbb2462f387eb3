import type { ReactElement } from "react";
import type { Entry } from "@/lib/features/reader";
import type { Messages } from "@/messages";
import { sensesOfEntry } from "../_components/entry";

const MOST_TRANSLATIONS = 2;

/** The back of a card: the gloss, large, and the definition of the sense that is meant, or of both in doubt. */
export function Meaning({
  entry,
  language,
  t,
}: {
  entry: Entry;
  language: string;
  t: Messages;
}): ReactElement {
  const { translations, parts, meant } = entry;
  const gloss =
    translations.length > 0
      ? { text: translations.slice(0, MOST_TRANSLATIONS).join(" · "), language }
      : entry.gloss;
  const senses = sensesOfEntry(entry).filter(({ key }) => meant.includes(key));
  return (
    <>
      {gloss && (
        <p lang={gloss.language} translate="no" className="text-2xl/snug font-semibold text-new">
          <bdi>{gloss.text}</bdi>
        </p>
      )}
      {parts.length > 0 && senses.length !== 1 && <p className="hint">{t.live.notSure}</p>}
      {senses.map(({ key, partOfSpeech, definition }) => (
        <p key={key} className="text-[0.9375rem]">
          <span className="mr-1 text-soft">{t.live.partsOfSpeech[partOfSpeech]}</span>{" "}
          {definition !== gloss?.text && <span lang="en">{definition}</span>}
        </p>
      ))}
    </>
  );
}
