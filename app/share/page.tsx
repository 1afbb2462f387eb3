import { redirect } from "next/navigation";
import type { ReactElement } from "react";
import { readerPath } from "@/lib/features/reader/client";
import { type Params, singleValues } from "@/lib/input";
import { siteOf } from "@/lib/url";
import { ActionForm } from "../_components/action-form";
import { Link } from "../_components/link";
import { PageHeading } from "../_components/page-heading";
import { pageContext, titled } from "../_server/context";
import { openText } from "../read/actions";
import { ForgetQuery } from "./forget-query";
import { whatWasShared } from "./shared";

export const generateMetadata = titled((t) => t.progress.shared.title);

/** Where a phone sends what is shared to Legible. Any site can link here, so a text is kept only once it is opened. */
export default async function SharePage({
  searchParams,
}: {
  searchParams: Promise<Params>;
}): Promise<ReactElement> {
  const { address, text } = whatWasShared(singleValues(await searchParams));
  if (!text) redirect(address ? readerPath(address) : "/read");
  const { t } = await pageContext();
  return (
    <div className="mx-auto grid max-w-2xl grid-cols-1 gap-4 pt-4">
      <ForgetQuery />
      <PageHeading title={t.progress.shared.title}>{t.progress.shared.notKept}</PageHeading>
      <ActionForm action={openText}>
        <textarea
          name="text"
          lang="en"
          rows={9}
          required
          defaultValue={text}
          aria-label={t.progress.shared.label}
          className="field"
        />
        <button type="submit" className="button button-main min-h-12">
          {t.read.open}
        </button>
      </ActionForm>
      {address && (
        <Link href={readerPath(address)} className="link justify-self-center py-2">
          {t.progress.shared.openLink(siteOf(address))}
        </Link>
      )}
    </div>
  );
}
