"use client";

import { LoaderCircle, Search } from "lucide-react";
import { type ReactElement, useRef } from "react";
import { search } from "../search/actions";
import { useText } from "./live-text";
import { FormFailure, useActionForm } from "./use-action-form";
import { isComposing, useKeys } from "./use-keys";

/** `keep` is the query string whose options the next search keeps. */
type Props = { query?: string; keep?: string; autoFocus?: boolean };

export function SearchBox({ query = "", keep = "", autoFocus }: Props): ReactElement {
  const t = useText();
  const input = useRef<HTMLInputElement>(null);
  const { props, outcome: refused, pending, retry } = useActionForm(search);
  useKeys({ "/": () => input.current?.select() });
  return (
    <search>
      <form {...props} className="grid gap-2">
        <input type="hidden" name="keep" value={keep} />
        <div className="flex items-center rounded-2xl border border-edge bg-card shadow-xs outline-accent has-[input:focus]:outline-2">
          <input
            ref={input}
            key={query}
            type="search"
            name="q"
            defaultValue={refused && "query" in refused ? refused.query : query}
            required
            // biome-ignore lint/a11y/noAutofocus: the home page has nothing else to do.
            autoFocus={autoFocus}
            autoComplete="off"
            autoCapitalize="none"
            enterKeyHint="search"
            aria-label={t.search}
            placeholder={t.searchHint}
            onKeyDown={(event) =>
              event.key === "Enter" && isComposing(event.nativeEvent) && event.preventDefault()
            }
            className="h-13 w-0 flex-1 pl-4 text-lg outline-none placeholder:text-soft"
          />
          <button type="submit" aria-label={t.search} className="button button-main m-1 size-11 p-0">
            {pending ? <LoaderCircle className="animate-spin" /> : <Search />}
          </button>
        </div>
        {refused && <FormFailure failure={refused} onRetry={retry} />}
      </form>
    </search>
  );
}
