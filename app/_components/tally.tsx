import type { ReactElement } from "react";

/** A large figure over what it counts. */
export function Tally({ figure, children }: { figure: string; children: string }): ReactElement {
  return (
    <span className="grid content-start">
      <b className="text-3xl tabular-nums">{figure}</b>{" "}
      <span className="text-[0.9375rem]/snug">{children}</span>
    </span>
  );
}
