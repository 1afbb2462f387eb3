import { randomUUID } from "node:crypto";
import type { ReactElement } from "react";
import { Notice } from "../_components/notice";
import { pageContext, titled } from "../_server/context";
import { PlacementTest } from "./placement-test";

export const generateMetadata = titled((t) => t.placement.title);

export default async function PlacementPage(): Promise<ReactElement> {
  const { legible, learner, t } = await pageContext();
  const seed = randomUUID();
  const first = await legible.words.place(learner, { seed, answers: [] });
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
