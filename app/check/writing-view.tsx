import { Copy, Pencil, Undo2 } from "lucide-react";
import { type ReactElement, useEffect, useRef, useState } from "react";
import type { Writing } from "@/lib/features/check";
import type { CheckMessages } from "@/messages/check";
import { useText } from "../_components/live-text";
import { Notice } from "../_components/notice";
import { Sheet } from "../_components/sheet";
import { changeDesk, check, desk } from "./desk";
import { MarkHelp } from "./mark-help";
import { buttonOf, MARK_STYLES, type Mark, MarkedWriting, marksOf } from "./marked-writing";
import { edited, type TextEdit, withEdit } from "./text-edits";

/** `pasted` is null for the text of a page. */
type Version = { writing: Writing; pasted: string | null };
type Props = Version & { t: CheckMessages };

/** Shows a version at once, and has it checked. With no network it stays, in the text box too. */
function turnTo({ writing, pasted }: Version): void {
  const { shown } = desk.get();
  changeDesk({
    text: pasted ?? "",
    shown: shown && { ...shown, report: { ...shown.report, writing, pasted } },
  });
  void check({ source: "text", refresh: true });
}

function Legend({ writing, t }: Omit<Props, "pasted">): ReactElement {
  const { hardLemmas, hardWords, longSentences, audience } = writing;
  const easier = new Set(hardWords.filter((word) => word.easier.length > 0).map(({ lemma }) => lemma));
  if (hardWords.length + longSentences.length === 0) return <p className="hint">{t.allEasy}</p>;
  return (
    <>
      <ul className="flex flex-wrap gap-x-4 gap-y-1.5 text-[0.9375rem]">
        <li className={MARK_STYLES.hard}>{t.hardCount(hardLemmas.length)}</li>
        <li className={`px-1 ${MARK_STYLES.easier}`}>{t.easierCount(easier.size)}</li>
        <li className={`px-1 ${MARK_STYLES.long} py-0!`}>
          {t.longCount(longSentences.length, audience.longestSentence)}
        </li>
      </ul>
      <p className="hint">{t.howToMark}</p>
    </>
  );
}

export function WritingView({ writing, pasted, t }: Props): ReactElement {
  const live = useText();
  const { text: typed, shown } = desk.useState();
  // By its place, which is the same once the text has been checked again.
  const [opened, setOpened] = useState<Pick<Mark, "start" | "end"> | null>(null);
  const [undo, setUndo] = useState<{ from: Version; to: string } | null>(null);
  const [copied, setCopied] = useState<string | null>(null);
  const returnTo = useRef<number>(null);
  const marks = marksOf(writing);
  const at = marks.findIndex(({ start, end }) => start === opened?.start && end === opened.end);
  const [mark, next] = [marks[at], marks[at + 1]];
  const isStale = shown !== null && pasted !== null && typed !== pasted;

  useEffect(() => {
    if (mark || returnTo.current === null) return;
    // The sheet would give the focus back to the mark that opened it, which may be gone.
    buttonOf(Math.min(returnTo.current, marks.length - 1))?.focus({ preventScroll: true });
    returnTo.current = null;
  });

  function close(): void {
    returnTo.current = at;
    setOpened(null);
  }

  function apply(edit: TextEdit): void {
    const to = edited(pasted ?? "", edit);
    setUndo({ from: { writing, pasted }, to });
    close();
    turnTo({ writing: withEdit(writing, edit), pasted: to });
  }

  function takeOver(): void {
    if (typed.trim() && typed !== writing.text && !confirm(t.confirmReplace)) return;
    changeDesk({ text: writing.text });
    void check({ source: "text" });
  }

  const copy = (): unknown =>
    navigator.clipboard?.writeText(typed).then(
      () => setCopied(typed),
      () => {},
    );
  return (
    <section className="panel grid grid-cols-1 gap-3">
      <div className="flex flex-wrap items-center justify-between gap-2">
        <h3 className="heading">{t.writing}</h3>
        {shown && pasted === null && (
          <button type="button" onClick={takeOver} className="button button-small">
            <Pencil /> {t.editText}
          </button>
        )}
        {shown && pasted !== null && isSecureContext && (
          <button type="button" onClick={copy} className="button button-small">
            <Copy /> <span aria-live="polite">{copied === typed ? t.copied : t.copy}</span>
          </button>
        )}
      </div>
      <Legend {...{ writing, t }} />
      {isStale && (
        <Notice action={{ label: t.checkAgain, run: () => check({ source: "text" }) }}>
          {t.textChanged}
        </Notice>
      )}
      <MarkedWriting {...{ writing, t }} onOpen={(chosen) => setOpened(marks[chosen] ?? null)} />
      {writing.isCut && <Notice>{t.onlyTheStart}</Notice>}
      {undo?.to === typed && pasted === typed && (
        <button
          type="button"
          onClick={() => turnTo(undo.from)}
          className="button sticky bottom-3 justify-self-end shadow-lg"
        >
          <Undo2 /> {live.undo}
        </button>
      )}
      {mark && (
        <Sheet
          label={t.writing}
          anchor={buttonOf(at) ?? undefined}
          onClose={close}
          footer={
            next && (
              <button type="button" onClick={() => setOpened(next)} className="button">
                {t.next}
              </button>
            )
          }
        >
          <MarkHelp
            key={`${mark.start} ${mark.end}`}
            {...{ mark, writing, t }}
            onEdit={pasted === null || isStale ? undefined : apply}
          />
        </Sheet>
      )}
    </section>
  );
}
