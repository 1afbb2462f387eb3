import type { ReactElement } from "react";
import type { Holdings, Learner } from "@/lib/features/accounts";
import { runningLegible } from "@/lib/features/handover";
import { currentGuestId } from "../_server/auth";
import type { RequestContext } from "../_server/context";

const WORDS_SHOWN = 12;
const TITLES_SHOWN = 3;

type Work = { guest: Learner; holdings: Holdings };

/** What this browser's guest has saved, also while someone is signed in. */
export async function guestsWork(): Promise<Work | null> {
  const { accounts } = runningLegible();
  const guest = await accounts.load(await currentGuestId());
  const holdings = await accounts.holdings(guest);
  return holdings && { guest, holdings };
}

/** Names all of it, with enough examples to tell whose it is. */
export async function WorkList({
  context: { legible, t },
  work: { guest, holdings },
}: {
  context: RequestContext;
  work: Work;
}): Promise<ReactElement> {
  const titles = (visits: { title: string }[]): string[] =>
    visits.slice(0, TITLES_SHOWN).map(({ title }) => title);
  const examples: Partial<Record<keyof Holdings, string[]>> = {
    words: [...guest.model.answers.keys()].slice(-WORDS_SHOWN),
    texts: titles(await legible.reader.shelf.documents(guest)),
    history: titles(await legible.reader.shelf.history(guest)),
  };
  const kinds = (Object.keys(holdings) as (keyof Holdings)[]).filter((kind) => holdings[kind]);
  return (
    <ul className="grid grid-cols-1 gap-2">
      {kinds.map((kind) => (
        <li key={kind}>
          <b>{t.account.holdings[kind](Number(holdings[kind]))}</b>
          <span lang="en" className="hint block wrap-break-word">
            {examples[kind]?.join(", ")}
          </span>
        </li>
      ))}
    </ul>
  );
}
