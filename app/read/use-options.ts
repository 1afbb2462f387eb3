import { useState } from "react";
import type { ReaderOptions } from "@/lib/features/reader";
import { call } from "../_components/call";
import { createStore } from "../_components/store";
import { saveReaderOptions } from "./actions";

/** Back brings a page as it was first sent, so what has been chosen since is kept here. */
const chosen = createStore<Partial<ReaderOptions>>({});

export type Options = ReaderOptions & {
  change(some: Partial<ReaderOptions>): Promise<void>;
  /** A change that shows, but could not be saved. */
  failure: { error: string; retry(): void } | null;
};

export function useOptions(drawn: ReaderOptions): Options {
  const [unsaved, setUnsaved] = useState<{ error: string; some: Partial<ReaderOptions> } | null>(null);

  async function change(more: Partial<ReaderOptions>): Promise<void> {
    const some = { ...unsaved?.some, ...more };
    chosen.set(some);
    const outcome = await call(saveReaderOptions, some);
    setUnsaved(outcome.ok ? null : { error: outcome.error, some });
  }

  const failure = unsaved && { error: unsaved.error, retry: () => change({}) };
  return { ...drawn, ...chosen.useState(), change, failure };
}
