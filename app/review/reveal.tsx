"use client";

import { type ReactElement, type ReactNode, useEffect, useRef } from "react";
import { useKeys } from "../_components/use-keys";

/** A card's buttons. Space shows the meaning, and 1 to 4 then press the grades inside. */
export function Reveal({ label, children }: { label: string; children: ReactNode }): ReactElement {
  const details = useRef<HTMLDetailsElement>(null);
  const grade = (at: number) => () =>
    details.current?.open && details.current.querySelectorAll<HTMLElement>("[name=grade]")[at]?.click();
  useKeys({ 1: grade(0), 2: grade(1), 3: grade(2), 4: grade(3) });
  useEffect(() => {
    // The card before may have been a long one.
    scrollTo(0, 0);
    details.current?.querySelector("summary")?.focus({ preventScroll: true });
  }, []);
  return (
    <details
      ref={details}
      onToggle={({ currentTarget }) => currentTarget.closest("form")?.scrollIntoView({ block: "nearest" })}
      className="group sticky bottom-0 mt-auto -mb-2 bg-card py-2"
    >
      <summary className="button button-main min-h-14 w-full group-open:sr-only pointer-coarse:outline-none">
        {label}
      </summary>
      {children}
    </details>
  );
}
