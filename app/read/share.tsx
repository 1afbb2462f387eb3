import { ChevronDown, Link2 } from "lucide-react";
import { headers } from "next/headers";
import type { ReactElement } from "react";
import { readerPath } from "@/lib/features/reader/client";
import { ActionForm } from "../_components/action-form";
import type { RequestContext } from "../_server/context";
import { siteFor } from "../_server/origin";
import { setShared } from "./actions";
import { CopyField } from "./copy-field";

const THIS_COMPUTER = /^(localhost|127\.[\d.]+|\[::1\])$/;

/** Lets the owner of a text make a link to it, and withdraw that. */
export async function Share({
  id,
  context: { legible, learner, t },
}: {
  id: string;
  context: RequestContext;
}): Promise<ReactElement> {
  const link = await legible.reader.shelf.linkOf(learner, id);
  const site = siteFor(await headers());
  return (
    <details className="group order-last open:basis-full">
      <summary className="link inline-flex min-h-9 items-center gap-1">
        <Link2 /> <span>{link ? t.teaching.shared : t.teaching.share}</span>
        <ChevronDown className="transition-transform group-open:rotate-180" />
      </summary>
      <ActionForm
        action={setShared}
        className="panel mt-1 grid grid-cols-1 justify-items-start gap-3 text-ink"
      >
        <input type="hidden" name="id" value={id} />
        <p>{link ? t.teaching.whoSees : t.teaching.private}</p>
        {link && (
          <CopyField
            value={site + readerPath(link)}
            label={t.teaching.link}
            copy={t.teaching.copy}
            copied={t.teaching.copied}
          />
        )}
        {link && THIS_COMPUTER.test(new URL(site).hostname) && <p className="hint">{t.teaching.onlyHere}</p>}
        <button
          type="submit"
          name="shared"
          value={link ? "" : "1"}
          data-confirm={link ? t.teaching.confirmWithdraw : undefined}
          className={link ? "button button-small" : "button button-main"}
        >
          {link ? t.teaching.withdraw : t.teaching.makeLink}
        </button>
      </ActionForm>
    </details>
  );
}
