import type { ReactElement } from "react";
import { useText } from "./live-text";

type Props = { gloss?: string | null; inDoubt?: boolean; language: string };

/** In doubt, a gloss must not pass for a sure one. */
export function ShownGloss({ gloss, inDoubt, language }: Props): ReactElement {
  const t = useText();
  if (inDoubt && !gloss) return <span className="text-base font-normal text-soft">{t.notSure}</span>;
  return (
    <bdi lang={language} translate="no" className="text-new">
      {`${inDoubt ? "? " : ""}${gloss ?? ""}`}
    </bdi>
  );
}
