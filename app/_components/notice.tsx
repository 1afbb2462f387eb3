import type { ReactElement, ReactNode } from "react";

const TONES = { plain: "bg-wash", good: "bg-tint", bad: "bg-bad-tint text-bad" };

export function Notice({
  tone = "plain",
  children,
}: {
  tone?: keyof typeof TONES;
  children: ReactNode;
}): ReactElement {
  return (
    <div
      role={tone === "bad" ? "alert" : "status"}
      className={`col-span-full basis-full rounded-xl px-4 py-2.5 text-[0.9375rem] ${TONES[tone]}`}
    >
      {children}
    </div>
  );
}
