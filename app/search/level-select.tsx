"use client";
import { type ReactElement, type ReactNode, useRef, useState } from "react";
import { cefrLevel } from "@/lib/features/words/client";
import { useText } from "../_components/live-text";
import { type OwnLevel, useLevel } from "../_components/use-level";

type Props = {
  label: string;
  apply: string;
  drawn: OwnLevel;
  /** The learner's size before any answer. */
  start: number;
  previewed: number | undefined;
  children: ReactNode;
};

/** A new level may be a new address, which builds the page anew and would drop the focus. */
let hadFocus = false;

/** A pointer's choice is sent at once. Arrow keys pass through every level on the way, so they wait for Enter. */
export function LevelSelect({ label, apply, drawn, start, previewed, children }: Props): ReactElement {
  const t = useText();
  const { size, hasAnswers } = useLevel(drawn);
  const chosen = String(previewed ?? (hasAnswers ? "" : start));
  const [picked, setPicked] = useState({ from: chosen, value: chosen });
  const isByKey = useRef(false);
  const value = picked.from === chosen ? picked.value : chosen;
  const button = (
    <button type="submit" className="button button-small">
      {apply}
    </button>
  );
  return (
    <>
      <label className="hint flex items-center gap-2 whitespace-nowrap">
        {label}
        <select
          ref={(select) => {
            if (select && hadFocus) select.focus();
            hadFocus = false;
            return () => {
              hadFocus = document.activeElement === select;
            };
          }}
          name="vocabulary"
          value={value}
          onPointerDown={() => (isByKey.current = false)}
          onKeyDown={({ key, currentTarget }) => {
            isByKey.current = key !== "Enter";
            if (key === "Enter" && value !== chosen) currentTarget.form?.requestSubmit();
          }}
          onChange={({ currentTarget }) => {
            setPicked({ from: chosen, value: currentTarget.value });
            if (!isByKey.current) currentTarget.form?.requestSubmit();
          }}
          className="min-h-9 rounded-lg border border-edge bg-card px-2 text-ink"
        >
          {hasAnswers && <option value="">{t.myLevel(size, cefrLevel(size))}</option>}
          {children}
        </select>
      </label>
      {value !== chosen && isByKey.current ? button : <noscript>{button}</noscript>}
    </>
  );
}
