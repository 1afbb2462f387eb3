"use client";

import { X } from "lucide-react";
import { type ReactElement, type ReactNode, useLayoutEffect, useRef } from "react";
import { useText } from "./live-text";

const MARGIN = 16;

type Props = {
  label: string;
  /** Kept in sight above the sheet, where there is room. */
  anchor?: Element;
  /** Stays at the foot, under the thumb, while the rest scrolls. */
  footer?: ReactNode;
  onClose(): void;
  children: ReactNode;
};

/** Rises from the foot of the screen. Escape, a phone's Back and a tap outside close it, and do nothing else. */
export function Sheet({ label, anchor, footer, onClose, children }: Props): ReactElement {
  const t = useText();
  const dialog = useRef<HTMLDialogElement>(null);

  useLayoutEffect(() => {
    const sheet = dialog.current as HTMLDialogElement;
    sheet.showModal();
    const growth = new ResizeObserver(() => {
      if (!anchor) return;
      const { top, bottom } = anchor.getBoundingClientRect();
      const covered = bottom + MARGIN - (innerHeight - sheet.offsetHeight);
      if (covered > 0 && covered < top - MARGIN) scrollBy({ top: covered, behavior: "smooth" });
    });
    growth.observe(sheet);
    anchor?.setAttribute("data-current", "");
    return () => {
      growth.disconnect();
      anchor?.removeAttribute("data-current");
      // Closing gives the focus back, which leaving the page does not.
      sheet.close();
    };
  }, [anchor]);

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes a dialog by itself.
    <dialog
      ref={dialog}
      onClose={({ currentTarget }) => currentTarget.open || onClose()}
      onClick={({ target, currentTarget }) => target === currentTarget && onClose()}
      aria-label={label}
      className="mx-auto mt-auto mb-0 flex max-h-[85dvh] w-full max-w-[34rem] flex-col rounded-t-3xl border border-b-0 border-line bg-card text-base text-ink shadow-2xl transition-[translate] duration-200 not-open:hidden backdrop:bg-black/20 starting:translate-y-1/3"
    >
      <button
        type="button"
        aria-label={t.close}
        onClick={onClose}
        className="chip absolute top-2.5 right-2.5 z-10 size-11 justify-center bg-card p-0"
      >
        <X />
      </button>
      <div className="grid grid-cols-1 gap-3 overflow-y-auto overscroll-contain p-5 pt-4">{children}</div>
      {footer && <div className="grid gap-2 border-t border-line px-5 pt-3 pb-5">{footer}</div>}
    </dialog>
  );
}
