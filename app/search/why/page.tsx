// "Why is it here?" as a page of its own, for a browser without JavaScript.
import type { ReactElement } from "react";
import type { Params } from "@/lib/input";
import { Notice } from "../../_components/notice";
import { attempt } from "../../_server/attempt";
import { pageContext, titled } from "../../_server/context";
import { whyPanel } from "../why";

export const generateMetadata = titled((t) => t.live.why);

export default async function WhyPage({
  searchParams,
}: {
  searchParams: Promise<Params>;
}): Promise<ReactElement> {
  const { t } = await pageContext();
  const outcome = await attempt(async (context) => whyPanel(context, await searchParams));
  return (
    <div data-report className="grid gap-4 pt-4">
      <h1 className="title">{t.live.why}</h1>
      <h2 className="sr-only">{t.report.reasons}</h2>
      {outcome.ok ? outcome.value : <Notice tone="bad">{outcome.error}</Notice>}
    </div>
  );
}
