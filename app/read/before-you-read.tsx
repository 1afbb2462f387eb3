"use client";

import { ChevronDown, Sparkles } from "lucide-react";
import { type ReactElement, type ReactNode, useState } from "react";
import { call } from "../_components/call";
import { Notice } from "../_components/notice";
import { suggestWords } from "./actions";

/** The list is asked for each time it is opened, so it leaves out the words that have been clicked since. */
export function BeforeYouRead({
  target,
  part,
  children,
}: {
  target: string;
  part: number;
  children: ReactNode;
}): ReactElement {
  const [list, setList] = useState<ReactNode>(null);

  async function load(): Promise<void> {
    const outcome = await call(suggestWords, { target, part });
    setList(outcome.ok ? outcome.value : <Notice tone="bad">{outcome.error}</Notice>);
  }

  return (
    <details
      onToggle={({ currentTarget }) => currentTarget.open && load()}
      className="group rounded-2xl bg-tint"
    >
      <summary className="flex items-center gap-2 rounded-2xl px-4 py-3">
        <Sparkles className="text-accent" />
        <span className="flex-1">{children}</span>
        <ChevronDown className="transition-transform group-open:rotate-180" />
      </summary>
      <div className="grid gap-3 px-4 pb-4">{list}</div>
    </details>
  );
}
