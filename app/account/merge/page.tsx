import { redirect } from "next/navigation";
import type { ReactElement } from "react";
import { ActionForm } from "../../_components/action-form";
import { currentGuest } from "../../_server/auth";
import { pageContext, titled } from "../../_server/context";
import { decideMerge } from "../actions";

const WORDS_SHOWN = 12;

export const generateMetadata = titled((t) => t.account.mergeTitle);

export default async function MergePage(): Promise<ReactElement> {
  const { legible, account, t } = await pageContext();
  const guest = await legible.accounts.load((await currentGuest()).guestId);
  const words = [...guest.model.answers.keys()];
  const texts = await legible.reader.shelf.documents(guest);
  if (!account || words.length + texts.length === 0) redirect("/");
  return (
    <ActionForm action={decideMerge} className="panel mx-auto mt-8 grid max-w-md gap-4">
      <h1 className="title">{t.account.mergeTitle}</h1>
      <p>{t.account.mergeQuestion(words.length, texts.length)}</p>
      <p lang="en" className="hint">
        {[...words.slice(-WORDS_SHOWN), ...texts.slice(0, 2).map(({ title }) => title)].join(", ")}
      </p>
      <button type="submit" name="mine" value="yes" className="button button-main">
        {t.account.mergeYes}
      </button>
      <button type="submit" className="button">
        {t.account.mergeNo}
      </button>
    </ActionForm>
  );
}
