import type { ReactElement } from "react";
import { VOCABULARY_CHOICES } from "@/lib/features/check/client";
import { OnlyFor } from "../_components/learner";
import { PageHeading } from "../_components/page-heading";
import { pageContext, titled } from "../_server/context";
import { CheckForm } from "./check-form";

export const generateMetadata = titled((t) => t.site.check);

export default async function CheckPage(): Promise<ReactElement> {
  const { legible, locale, tag, t } = await pageContext();
  legible.search.warm();
  const audiences = VOCABULARY_CHOICES.map(({ size, level }) => ({
    size,
    label: t.results.level(size, level),
  }));
  return (
    <div className="grid grid-cols-1 gap-6 pt-4">
      <PageHeading title={t.site.check}>{t.check.promise}</PageHeading>
      <OnlyFor tag={tag}>
        <CheckForm {...{ locale, audiences }} addressLabel={t.read.address} />
      </OnlyFor>
    </div>
  );
}
