import type { ReactElement } from "react";

/** Nearly every page is above this, so the bar starts here and shows the differences that matter. */
const EMPTY_AT = 60;

/** Coverage as a bar. The figure is always beside it in words. */
export function Meter({
  percent,
  className = "w-16",
}: {
  percent: number;
  className?: string;
}): ReactElement {
  const filled = Math.max(0.05, (percent - EMPTY_AT) / (100 - EMPTY_AT));
  return (
    <span aria-hidden className={`block h-2 shrink-0 overflow-hidden rounded-full bg-line ${className}`}>
      <span
        className="block h-full origin-left bg-accent transition-transform"
        style={{ transform: `scaleX(${filled})` }}
      />
    </span>
  );
}
