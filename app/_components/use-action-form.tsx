import { type ComponentProps, type ReactElement, startTransition, useActionState, useRef } from "react";
import { MAX_UPLOAD_MB } from "@/lib/limits";
import { call } from "./call";
import { useText } from "./live-text";
import { Notice } from "./notice";
import type { Failure } from "./outcome";

type FormState<Result> = {
  props: ComponentProps<"form">;
  outcome: Result | Failure | null;
  /** The last outcome that was not a passing failure. What it shows may hold the button to press again. */
  standing: Result | Failure | null;
  pending: boolean;
  retry(): void;
};

/** Sends a form to its action, and keeps what was typed whatever happens. A `live` form may be sent while it waits. */
export function useActionForm<Result extends { ok: boolean } | null>(
  action: (previous: unknown, form: FormData) => Promise<Result>,
  live = false,
): FormState<Result> {
  type State = Pick<FormState<Result>, "outcome" | "standing">;
  const t = useText();
  // Without JavaScript the browser posts the form, and the page comes back with this outcome.
  const [posted, post] = useActionState<Result | null, FormData>(action, null);
  const [state, send, pending] = useActionState<State, FormData>(
    async ({ standing }, form) => {
      const file = form.get("file");
      const outcome: Result | Failure =
        file instanceof File && file.size > MAX_UPLOAD_MB * 2 ** 20
          ? { ok: false, code: "too-large", error: t.tooLarge(MAX_UPLOAD_MB), retryable: false }
          : await call(action, null, form);
      return { outcome, standing: (outcome as Partial<Failure> | null)?.retryable ? standing : outcome };
    },
    { outcome: posted, standing: posted },
  );
  const last = useRef<{ form: HTMLFormElement; submitter: HTMLElement | null }>(null);

  const onSubmit: ComponentProps<"form">["onSubmit"] = (event) => {
    // Left to itself, React empties the form after any action.
    event.preventDefault();
    if (pending && !live) return;
    const [form, { submitter }] = [event.currentTarget, event.nativeEvent as SubmitEvent];
    if (submitter?.dataset.confirm && !confirm(submitter.dataset.confirm)) return;
    last.current = { form, submitter };
    startTransition(() => send(new FormData(form, submitter)));
  };

  function retry(): void {
    const { form, submitter } = last.current ?? {};
    form?.requestSubmit(submitter?.isConnected ? submitter : null);
  }

  // With autocomplete, the browser would offer what was typed to the next person, or put it back on Back.
  return { ...state, pending, retry, props: { action: post, onSubmit, autoComplete: "off" } };
}

export function FormFailure({ failure, onRetry }: { failure: Failure; onRetry(): void }): ReactElement {
  const t = useText();
  return (
    <Notice tone="bad" action={failure.retryable ? { label: t.tryAgain, run: onRetry } : undefined}>
      {failure.error}
    </Notice>
  );
}
