import type { ReactElement } from "react";
import type { Omission } from "@/lib/features/reader";
import type { Messages } from "@/messages";
import { Notice } from "../_components/notice";

const MOST_SHOWN = 12;

/** 1, 2, 3 and 7 give "1–3" and "7". */
function rangesOf(pages: number[]): string[] {
  const all = new Set(pages);
  return [...all]
    .filter((page) => !all.has(page - 1))
    .sort((a, b) => a - b)
    .map((first) => {
      let last = first;
      while (all.has(last + 1)) last++;
      return last > first ? `${first}–${last}` : `${first}`;
    });
}

const listed = (items: string[]): string =>
  items.slice(0, MOST_SHOWN).join(", ") + (items.length > MOST_SHOWN ? ", …" : "");

/** Says what of the file is not in the text. */
export function Omissions({ omissions, t }: { omissions: Omission[]; t: Messages }): ReactElement | null {
  if (omissions.length === 0) return null;
  return (
    <Notice>
      {omissions.map(({ code, names = [], pages = [] }) => (
        <p key={`${code} ${names[0]} ${pages[0]}`} className="wrap-anywhere">
          {t.omissions[code]} {pages.length > 0 && t.books.pages(listed(rangesOf(pages)), pages.length)}{" "}
          {names.length > 0 && <i lang="en">{listed(names)}</i>}
        </p>
      ))}
    </Notice>
  );
}
