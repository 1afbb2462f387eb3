import type { ReactElement } from "react";
import { CREDITS } from "@/messages/credits";
import { anyContext, titled } from "../_server/context";

export const generateMetadata = titled((t) => t.site.credits);

export default async function CreditsPage(): Promise<ReactElement> {
  const { t } = await anyContext();
  return (
    <div className="grid grid-cols-1 gap-5 pt-4">
      <h1 className="title">{t.site.credits}</h1>
      <p className="text-soft">{t.site.thanks}</p>
      <dl lang="en" className="grid grid-cols-1 gap-4">
        {CREDITS.map(({ work, by, licence }) => (
          <div key={work}>
            <dt className="font-bold">
              {work} <span className="hint ml-1">{licence}</span>
            </dt>
            <dd className="hint">{by}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
