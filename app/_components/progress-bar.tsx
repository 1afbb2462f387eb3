import type { ReactElement } from "react";

type Props = { share: number; label?: string; className?: string };

/** Without a `label` it is only decoration. */
export function ProgressBar({ share, label, className = "" }: Props): ReactElement {
  const role = label
    ? { role: "progressbar", "aria-label": label, "aria-valuenow": Math.round(share * 100) }
    : { "aria-hidden": true };
  return (
    <span {...role} className={`block h-1.5 overflow-hidden rounded-full bg-line ${className}`}>
      <span
        className="block h-full origin-left bg-accent transition-transform"
        style={{ transform: `scaleX(${Math.max(0.02, share)})` }}
      />
    </span>
  );
}
