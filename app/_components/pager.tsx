import type { ReactElement } from "react";
import type { Messages } from "@/messages";
import { Link } from "./link";

type Props = { page: number; more: boolean; pathTo(page: number): string; label?: string; t: Messages };

export function Pager({ page, more, pathTo, label, t }: Props): ReactElement | null {
  if (page === 1 && !more) return null;
  return (
    <nav aria-label={t.site.pages} className="mt-2 grid grid-cols-[1fr_auto_1fr] items-center gap-4">
      <span>
        {page > 1 && (
          <Link href={pathTo(page - 1)} rel="prev" className="button">
            {t.site.previous}
          </Link>
        )}
      </span>
      <span className="hint">{label ?? t.site.page(page)}</span>
      {more && (
        <Link href={pathTo(page + 1)} rel="next" className="button justify-self-end">
          {t.site.next}
        </Link>
      )}
    </nav>
  );
}
