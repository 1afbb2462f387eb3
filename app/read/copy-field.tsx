"use client";

import { type ReactElement, useRef, useState } from "react";

type Props = { value: string; label: string; copy: string; copied: string };

export function CopyField({ value, label, copy, copied }: Props): ReactElement {
  const field = useRef<HTMLInputElement>(null);
  const [done, setDone] = useState("");

  function copyValue(): void {
    field.current?.select();
    // The newer clipboard is only for https, which a school's own server often lacks.
    if (document.execCommand("copy")) setDone(value);
  }

  return (
    <div className="flex w-full gap-2">
      <input ref={field} readOnly value={value} aria-label={label} className="field min-w-0" />
      <button type="button" onClick={copyValue} aria-live="polite" className="button button-main shrink-0">
        {done === value ? copied : copy}
      </button>
    </div>
  );
}
