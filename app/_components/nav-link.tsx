"use client";

import { usePathname } from "next/navigation";
import type { ReactElement, ReactNode } from "react";
import { Link } from "./link";

type Props = { href: string; label: string; children: ReactNode };

/** An icon on a phone, and an icon with its name on a wider screen. */
export function NavLink({ href, label, children }: Props): ReactElement {
  const current = usePathname().startsWith(href);
  return (
    <Link
      href={href}
      title={label}
      aria-current={current ? "page" : undefined}
      className="chip min-h-10 px-2.5 md:px-3"
    >
      {children}
      <span className="max-w-32 truncate max-md:sr-only">{label}</span>
    </Link>
  );
}
