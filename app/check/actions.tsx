"use server";

import { pageAddress } from "@/lib/input";
import type { FormOutcome } from "../_components/action-form";
import { attemptToRead, field, uploadedFile } from "../_server/attempt";
import { ReportView } from "./report-view";

export async function checkPage(_previous: unknown, form: FormData): Promise<FormOutcome> {
  return attemptToRead(async ({ legible, learner, t }) => {
    const source =
      field(form, "source") === "file" ? await uploadedFile(form) : pageAddress(field(form, "url"));
    return <ReportView report={await legible.check.report(learner, source)} t={t} />;
  });
}
