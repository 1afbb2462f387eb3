import type { ReactElement } from "react";
import type { Occurrence } from "@/lib/features/reader";
import type { Messages } from "@/messages";
import { studyWords } from "../words/actions";
import { ActionForm } from "./action-form";
import { WordInSentence } from "./sentence";

type Word = Occurrence & { gloss: string | null; sense?: string | null; url: string; remark: string };

/** Words worth learning, each with its meaning and sentence, and a button that adds them all to the review. */
export function StudyList({
  words,
  language,
  t,
}: {
  words: Word[];
  language: string;
  t: Messages;
}): ReactElement {
  return (
    <ActionForm action={studyWords}>
      <ol className="grid gap-3">
        {words.map((word) => (
          <li key={word.lemma}>
            <p>
              <b lang="en">{word.lemma}</b>{" "}
              <bdi lang={language} className="mx-1 text-new">
                {word.gloss}
              </bdi>{" "}
              <span className="hint whitespace-nowrap">{word.remark}</span>
            </p>
            <WordInSentence {...word} />
            <input type="hidden" name="lemma" value={word.lemma} />
            <input type="hidden" name="sentence" value={word.sentence === word.lemma ? "" : word.sentence} />
            <input type="hidden" name="sense" value={word.sense ?? ""} />
            <input type="hidden" name="url" value={word.url} />
          </li>
        ))}
      </ol>
      <button type="submit" className="button justify-self-start">
        {t.words.studyThese(words.length)}
      </button>
    </ActionForm>
  );
}
