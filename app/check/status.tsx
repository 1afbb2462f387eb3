import { LoaderCircle, X } from "lucide-react";
import type { ReactElement } from "react";
import type { CheckMessages } from "@/messages/check";
import { useText } from "../_components/live-text";
import { Notice } from "../_components/notice";
import type { Failure } from "../_components/outcome";
import { check, desk } from "./desk";
import { openPicker } from "./file-field";

type Props = { t: CheckMessages; isPending: boolean; failure: Failure | null };

/** Stays at the foot of the screen, since a check is asked for from anywhere in a long report. */
export function Status({ t, isPending, failure }: Props): ReactElement {
  const live = useText();
  const { asked, chosen } = desk.useState();
  const pickAgain = {
    label: chosen?.isFolder ? t.chooseFolder : t.chooseFile,
    run: () => openPicker(chosen?.isFolder),
  };
  const retry =
    asked && failure?.retryable ? { label: live.tryAgain, run: () => void check(asked) } : undefined;
  return (
    <div className="pointer-events-none sticky bottom-3 z-20 grid grid-cols-1 justify-items-center">
      <p
        role="status"
        className={
          isPending ? "flex items-center gap-2 rounded-full bg-ink px-4 py-2 text-paper shadow-lg" : "sr-only"
        }
      >
        {isPending && (
          <>
            <LoaderCircle className="animate-spin" /> <span>{t.checking}</span>
          </>
        )}
      </p>
      {failure && (
        <div className="pointer-events-auto flex w-full items-start rounded-xl bg-bad-tint shadow-lg">
          <Notice tone="bad" action={failure.code === "changed" ? pickAgain : retry}>
            {failure.error}
          </Notice>
          <button
            type="button"
            aria-label={live.close}
            onClick={() => desk.set({ failure: null })}
            className="chip size-11 shrink-0 justify-center p-0"
          >
            <X />
          </button>
        </div>
      )}
    </div>
  );
}
