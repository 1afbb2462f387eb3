"use client";

import { type ReactElement, useEffect } from "react";
import { useText } from "./live-text";
import { Notice } from "./notice";
import { resumeOutbox, useOutbox } from "./outbox";
import { signInAgain, tab } from "./tab";

/** On every page, as an answer may still be unsaved when the learner has moved on. It lies below the menu. */
export function SaveWarning(): ReactElement | null {
  const t = useText();
  const { failing, waiting, refused } = useOutbox();
  const { isSignedOut } = tab.useState();
  useEffect(resumeOutbox, []);
  const unsaved = failing ? t.notSaved(waiting) : refused;
  const warning = isSignedOut ? t.signedOut(waiting) : unsaved;
  if (!warning) return null;
  return (
    <div className="fixed inset-x-4 top-16 z-30 mx-auto max-w-md rounded-xl shadow-lg">
      <Notice tone="bad" action={isSignedOut ? { label: t.signIn, run: signInAgain } : undefined}>
        {warning}
      </Notice>
    </div>
  );
}
