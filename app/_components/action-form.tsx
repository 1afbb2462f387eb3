"use client";

import {
  type FormEvent,
  type ReactElement,
  type ReactNode,
  startTransition,
  useActionState,
  useState,
} from "react";
import { MAX_UPLOAD_MB } from "@/lib/limits";
import { useText } from "./live-text";
import { Notice } from "./notice";
import type { Outcome } from "./outcome";

/** A string is shown as a notice, and an element as it is. */
export type FormOutcome = Outcome<ReactNode> | Outcome<void> | null;

type Props = {
  action(previous: unknown, form: FormData): Promise<FormOutcome>;
  children: ReactNode;
  className?: string;
  id?: string;
  /** Sends the form whenever one of its controls changes. */
  live?: boolean;
};

/**
 * A form that shows its action's outcome under itself, and keeps what was typed when the action fails.
 * A button with `data-confirm` asks that question first.
 */
export function ActionForm({ action, children, className = "grid gap-4", id, live }: Props): ReactElement {
  const t = useText();
  const [outcome, send, pending] = useActionState(action, null);
  const [tooLarge, setTooLarge] = useState(false);

  function submit(event: FormEvent<HTMLFormElement>): void {
    // Left to itself, React empties the form after any action.
    event.preventDefault();
    if (pending && !live) return;
    const { submitter } = event.nativeEvent as SubmitEvent;
    if (submitter?.dataset.confirm && !confirm(submitter.dataset.confirm)) return;
    const form = new FormData(event.currentTarget, submitter);
    const file = form.get("file");
    const refused = file instanceof File && file.size > MAX_UPLOAD_MB * 2 ** 20;
    setTooLarge(refused);
    if (!refused) startTransition(() => send(form));
  }

  const error = tooLarge ? t.tooLarge(MAX_UPLOAD_MB) : outcome?.ok === false && outcome.error;
  const value = !error && outcome?.ok ? (outcome.value as ReactNode) : null;
  return (
    <form
      id={id}
      action={send}
      onSubmit={submit}
      onChange={live ? (event) => event.currentTarget.requestSubmit() : undefined}
      aria-busy={pending}
      className={`${className} aria-busy:cursor-progress aria-busy:[&_button]:animate-pulse`}
    >
      {children}
      {error && <Notice tone="bad">{error}</Notice>}
      {typeof value === "string" ? !pending && <Notice tone="good">{value}</Notice> : value}
    </form>
  );
}
