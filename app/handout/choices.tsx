"use client";

import { Printer } from "lucide-react";
import { useRouter } from "next/navigation";
import { type FormEvent, type ReactElement, type ReactNode, useTransition } from "react";

/** A change draws the handout again at once. */
export function HandoutChoices({ print, children }: { print: string; children: ReactNode }): ReactElement {
  const router = useRouter();
  const [isDrawing, draw] = useTransition();
  function apply({ currentTarget }: FormEvent<HTMLFormElement>): void {
    const query = new URLSearchParams(new FormData(currentTarget) as unknown as Record<string, string>);
    draw(() => router.replace(`/handout?${query}`, { scroll: false }));
  }
  return (
    <form
      onChange={apply}
      aria-busy={isDrawing}
      className="panel grid items-end gap-3 sm:grid-cols-[1fr_1fr_1fr_auto] print:hidden"
    >
      {children}
      <button
        type="button"
        disabled={isDrawing}
        onClick={() => window.print()}
        className="button button-main"
      >
        <Printer /> <span>{print}</span>
      </button>
    </form>
  );
}
