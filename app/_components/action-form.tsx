"use client";

import type { ReactElement, ReactNode } from "react";
import { LearnerField } from "./learner";
import { Notice } from "./notice";
import type { Outcome } from "./outcome";
import { FormFailure, useActionForm } from "./use-action-form";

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
  const { props, outcome, standing, pending, retry } = useActionForm(action, live);
  const value = standing?.ok ? (standing.value as ReactNode) : null;
  return (
    <form
      {...props}
      id={id}
      onChange={live ? (event) => event.currentTarget.requestSubmit() : undefined}
      aria-busy={pending}
      className={`${className} aria-busy:cursor-progress aria-busy:[&_button]:animate-pulse`}
    >
      <LearnerField />
      {children}
      {outcome?.ok === false && <FormFailure failure={outcome} onRetry={retry} />}
      {typeof value === "string" ? !pending && outcome?.ok && <Notice tone="good">{value}</Notice> : value}
    </form>
  );
}
