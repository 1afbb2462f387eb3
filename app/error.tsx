"use client";

import type { ReactElement } from "react";
import { useText } from "./_components/live-text";

export default function Failed(): ReactElement {
  const t = useText();
  return (
    <div className="grid justify-items-center gap-4 pt-16 text-center">
      <h1 className="title">{t.failed}</h1>
      <p className="text-soft">{t.failedAdvice}</p>
      <button type="button" onClick={() => location.reload()} className="button button-main">
        {t.tryAgain}
      </button>
    </div>
  );
}
