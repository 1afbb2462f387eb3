import type { ReactElement } from "react";
import { ActionForm } from "../_components/action-form";
import { PageHeading } from "../_components/page-heading";
import { pageContext, titled } from "../_server/context";
import { checkPage } from "./actions";

export const generateMetadata = titled((t) => t.site.check);

export default async function CheckPage(): Promise<ReactElement> {
  const { legible, t } = await pageContext();
  legible.search.warm();
  return (
    <div className="grid grid-cols-1 gap-6 pt-4">
      <PageHeading title={t.site.check}>{t.report.promise}</PageHeading>
      <ActionForm action={checkPage} className="grid grid-cols-1 gap-6">
        <div className="panel form-row gap-y-5">
          <label className="label">
            {t.read.address}
            <input
              name="url"
              inputMode="url"
              autoCapitalize="none"
              placeholder="https://"
              className="field"
            />
          </label>
          <button type="submit" name="source" value="url" className="button button-main">
            {t.report.checkAddress}
          </button>
          <label className="label">
            {t.report.file}
            <input type="file" name="file" accept=".html,.htm,.png,.jpg,.jpeg" className="field" />
          </label>
          <button type="submit" name="source" value="file" className="button button-main">
            {t.report.checkFile}
          </button>
        </div>
      </ActionForm>
    </div>
  );
}
