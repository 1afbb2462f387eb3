"use client";

import { usePathname } from "next/navigation";
import type { ReactElement, ReactNode } from "react";
import { Link } from "./link";

type Props = { href: string; label: string; children: ReactNode };

/** An icon with its name: under it on a phone, and beside it on a wider screen. */
export function NavLink({ href, label, children }: Props): ReactElement {
  const current = usePathname().startsWith(href);
  return (
    <Link
      href={href}
      title={label}
      aria-current={current ? "page" : undefined}
      className="chip min-h-10 max-md:min-w-11 max-md:flex-col max-md:gap-0 max-md:rounded-xl max-md:px-1.5 max-md:py-1 md:px-3"
    >
      {children}
      <span className="max-w-16 truncate max-md:text-xs md:max-w-32">{label}</span>
    </Link>
  );
}
