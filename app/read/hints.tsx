import { type ReactElement, useEffect, useEffectEvent, useState } from "react";
import { useText } from "../_components/live-text";
import type { Options } from "./use-options";

/** How to use the text with the device at hand. */
export function Hints(): ReactElement {
  const t = useText().reader;
  return (
    <>
      <span className="not-pointer-coarse:hidden">{t.tapHelp}</span>
      <span className="pointer-coarse:hidden">{`${t.clickHelp} ${t.keys}`}</span>
    </>
  );
}

/** Shows with a learner's first text. After that it is there for screen readers alone. */
export function FirstHints({ options }: { options: Options }): ReactElement {
  const [isFirst] = useState(!options.hintsSeen);
  const note = useEffectEvent(() => options.change({ hintsSeen: true }));
  useEffect(() => {
    if (isFirst) void note();
  }, [isFirst]);
  return (
    <p id="reader-help" className="hint" hidden={!isFirst}>
      <Hints />
    </p>
  );
}
