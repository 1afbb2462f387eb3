import { randomUUID } from "node:crypto";
import type { ReactElement } from "react";
import { Notice } from "../_components/notice";
import { pageVisit, titled } from "../_server/visit";
import { PlacementTest } from "./placement-test";

export const generateMetadata = titled((t) => t.placement.title);

export default async function PlacementPage(): Promise<ReactElement> {
  const { app, reader, t } = await pageVisit();
  const seed = randomUUID();
  const first = await app.answering.place(reader, { seed, answers: [] });
  return (
    <div className="mx-auto grid max-w-md gap-6 pt-6 text-center">
      <h1 className="title">{t.placement.title}</h1>
      <noscript>
        <Notice>{t.placement.needsScript}</Notice>
      </noscript>
      <PlacementTest seed={seed} first={first} />
    </div>
  );
}
