"use client";

import { type ReactElement, type ReactNode, useRef } from "react";
import { useKeys } from "../_components/use-keys";

/** Hides the answer until it is asked for. Space shows it, and 1 to 4 then press the grades inside. */
export function Reveal({ label, children }: { label: string; children: ReactNode }): ReactElement {
  const details = useRef<HTMLDetailsElement>(null);
  const grade = (at: number) => () =>
    details.current?.open && details.current.querySelectorAll<HTMLElement>("[name=grade]")[at]?.click();
  useKeys({ 1: grade(0), 2: grade(1), 3: grade(2), 4: grade(3) });
  return (
    <details ref={details} className="group">
      <summary
        ref={(summary) => summary?.focus()}
        className="button button-main min-h-14 w-full group-open:sr-only"
      >
        {label}
      </summary>
      {children}
    </details>
  );
}
