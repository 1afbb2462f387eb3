import type { ReactElement } from "react";
import { anyContext } from "../../_server/context";
import { EndingView } from "./ending-view";

type Props = { target: string; part: number; parts: number };

/** What follows a text. It does no work until the learner is near it. */
export async function Ending({ target, part, parts }: Props): Promise<ReactElement> {
  const { locale } = await anyContext();
  return (
    <EndingView
      key={`${target} ${part}`}
      sitting={{ target, part, openedAt: Date.now() }}
      isLast={part === parts}
      isWhole={parts === 1}
      locale={locale}
    />
  );
}
