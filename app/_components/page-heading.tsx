import type { ReactElement } from "react";

export function PageHeading({ title, children }: { title: string; children: string }): ReactElement {
  return (
    <div className="grid gap-2">
      <h1 className="title">{title}</h1>
      <p className="text-soft">{children}</p>
    </div>
  );
}
