"use client";

import type { ReactElement } from "react";
import { useText } from "./live-text";
import { Notice } from "./notice";
import { useOutbox } from "./outbox";

/** On every page, as an answer may still be unsaved when the learner has moved on. */
export function SaveWarning(): ReactElement | null {
  const t = useText();
  const { failing, waiting, refused } = useOutbox();
  if (!failing && !refused) return null;
  return (
    <div className="fixed inset-x-4 top-3 z-30 mx-auto max-w-md rounded-xl shadow-lg">
      <Notice tone="bad">{failing ? t.notSaved(waiting) : refused}</Notice>
    </div>
  );
}
