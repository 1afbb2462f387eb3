"use client";

import { ChevronDown, List } from "lucide-react";
import { type ReactElement, type ReactNode, useState } from "react";
import { call } from "../_components/call";
import { Notice } from "../_components/notice";
import { listContents } from "./contents-list";

type Props = { target: string; vocabulary?: number; label: string; waiting: string };

/** The list is asked for each time it is opened, so its figures follow the learner's answers. */
export function ContentsFold({ target, vocabulary, label, waiting }: Props): ReactElement {
  const [list, setList] = useState<ReactNode>(<p className="hint px-2">{waiting}</p>);

  async function load(): Promise<void> {
    const outcome = await call(listContents, { target, vocabulary });
    setList(outcome.ok ? outcome.value : <Notice tone="bad">{outcome.error}</Notice>);
  }

  return (
    <details
      onToggle={({ currentTarget }) => currentTarget.open && load()}
      className="group rounded-2xl bg-wash print:hidden"
    >
      <summary className="flex items-center gap-2 rounded-2xl px-4 py-3">
        <List className="text-soft" />
        <b className="flex-1">{label}</b>
        <ChevronDown className="transition-transform group-open:rotate-180" />
      </summary>
      <nav aria-label={label} className="grid grid-cols-1 gap-1 px-2 pb-3">
        {list}
      </nav>
    </details>
  );
}
