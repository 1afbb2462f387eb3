import type { ReactElement, ReactNode } from "react";

const TONES = { plain: "bg-wash", good: "bg-tint", bad: "bg-bad-tint text-bad" };

type Props = { tone?: keyof typeof TONES; action?: { label: string; run(): void }; children: ReactNode };

export function Notice({ tone = "plain", action, children }: Props): ReactElement {
  return (
    <div
      role={tone === "bad" ? "alert" : "status"}
      className={`col-span-full basis-full rounded-xl px-4 py-2.5 text-[0.9375rem] ${TONES[tone]} ${action ? "flex flex-wrap items-center justify-between gap-x-3 gap-y-2" : ""}`}
    >
      {/* An element of its own, so that new words replace it in a page that the browser has translated. */}
      <div className="min-w-0">{children}</div>
      {action && (
        <button type="button" onClick={action.run} className="button button-small text-ink">
          {action.label}
        </button>
      )}
    </div>
  );
}
