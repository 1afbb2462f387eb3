"use client";

import { UserRound } from "lucide-react";
import type { ReactElement } from "react";
import { useText } from "../_components/live-text";
import { NavLink } from "../_components/nav-link";
import { tab } from "../_components/tab";

/** The name goes as soon as the tab learns that the session has ended. */
export function AccountLink({ name }: { name?: string }): ReactElement {
  const t = useText();
  const { isSignedOut } = tab.useState();
  return (
    <NavLink href="/account" label={(!isSignedOut && name) || t.signIn}>
      <UserRound />
    </NavLink>
  );
}
