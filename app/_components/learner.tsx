"use client";

import {
  createContext,
  type ReactElement,
  type ReactNode,
  use,
  useEffect,
  useLayoutEffect,
  useState,
} from "react";
import { LEARNER_TAG } from "@/lib/features/accounts/client";
import { claimTab, loadAfresh } from "./tab";

const TagContext = createContext("");

/** Shows its children in a tab of this learner's. Any other tab loads the page afresh, which makes it theirs. */
export function OnlyFor({ tag, children }: { tag?: string; children: ReactNode }): ReactNode {
  const own = use(TagContext);
  const isOthers = tag !== undefined && tag !== own;
  useEffect(() => {
    if (isOthers) loadAfresh(location.pathname + location.search);
  }, [isOthers]);
  return isOthers ? null : children;
}

/** There is no `tag` while the database is away. */
type Props = { tag?: string; isSignedOut?: boolean; children: ReactNode };

export function LearnerProvider({ tag, isSignedOut, children }: Props): ReactElement {
  const [own] = useState(tag ?? "");
  // Before the page's own effects, which may call actions.
  useLayoutEffect(() => claimTab(own, own !== "" && !isSignedOut), [own, isSignedOut]);
  return (
    <TagContext value={own}>
      <OnlyFor tag={tag}>{children}</OnlyFor>
    </TagContext>
  );
}

/** Names the learner in a form that is posted without JavaScript. */
export const LearnerField = (): ReactElement => (
  <input type="hidden" name={LEARNER_TAG} value={use(TagContext)} />
);
